import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** The licence of each package that some bundled modules come from. */
export function noticesFor(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))
  return `${[...new Set(Array.from(folders, noticeOf))].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
