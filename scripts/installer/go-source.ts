import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const INSTALLER_MODULE = 'github.com/openshift/installer/'

/** The source files of a Go package in an installer checkout, without comments. None if the release lacks it. */
export function readPackage(checkout: string, importPath: string): string[] {
  const isOwn = importPath.startsWith(INSTALLER_MODULE)
  const folder = join(checkout, isOwn ? importPath.slice(INSTALLER_MODULE.length) : `vendor/${importPath}`)
  if (!existsSync(folder)) return []
  return readdirSync(folder)
    .filter((name) => name.endsWith('.go') && !name.endsWith('_test.go'))
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/(?:^|[ \t])\/\/.*$/gm, ''))
}

/** The groups of every match. */
export function groupsOf(text: string, pattern: RegExp): string[][] {
  return Array.from(text.matchAll(pattern), (match) => match.slice(1))
}
