import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import picomatch from 'picomatch'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { folderOf } from '../support/cli.ts'

const read = (path) => parse(readFileSync(path, 'utf8'))

function released(...tags) {
  const folder = folderOf({ 'CHANGELOG.md': '# Changelog\n\n## 0.10.0\n\nNew.\n\n## 0.1.5\n\nMended.\n' })
  for (const tag of tags) folder.commit().git('tag', tag)
  return folder
}

function plan(version) {
  const folder = released('v0.1.0', 'v0.9.0', 'v1.0.0-rc.1')
  folder.write({ 'package.json': JSON.stringify({ version }) })
  const args = [resolve('node_modules/tsx/dist/cli.mjs'), resolve('scripts/release-plan.ts')]
  return { folder, ...spawnSync(process.execPath, args, { cwd: folder.root, encoding: 'utf8' }) }
}

test.for([
  ['0.10.0', true, 'New.'],
  ['0.1.5', false, 'Mended.'],
])('the plan for %s has latest=%s', ([version, isLatest, notes]) => {
  const { folder, stdout } = plan(version)
  expect(stdout).toBe(`tag=v${version}\nlatest=${isLatest}\nmajor=v0\n`)
  expect(folder.read('release-notes.md').trim()).toBe(notes)
})

test.for([
  ['0.9.0', 'has been released'],
  ['0.11.0', 'has no section'],
])('%s is not released, as it %s', ([version, reason]) => {
  expect(plan(version)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) })
})

test.skipIf(process.platform === 'win32')('the major tag goes to the newest release of its line', () => {
  const [folder, origin] = [released('v0.9.0', 'v0.10.0', 'v1.0.0', 'v0.11.0-rc.1', 'v0.1.5'), folderOf()]
  origin.git('init', '--bare')
  folder.git('remote', 'add', 'origin', origin.root)
  const { run } = read('.github/workflows/release.yml').jobs['major-tag'].steps.at(-1)
  execFileSync('sh', ['-ec', run], { cwd: folder.root, env: { ...process.env, MAJOR: 'v0' }, stdio: 'pipe' })
  expect(origin.git('rev-parse', 'v0')).toEqual(folder.git('rev-parse', 'v0.10.0'))
})

test('every bundled package is listed as a runtime dependency, and is not updated with the tools', () => {
  const { packages } = read('dist/bundled/package-lock.json')
  const notices = readFileSync('dist/licenses.txt', 'utf8').match(/^\S+ \d[\d.]+(?= \()/gm)
  const listed = Object.entries<any>(packages).map(
    ([path, { version }]) => `${path.split('node_modules/').at(-1)} ${version}`,
  )
  expect(new Set(listed.slice(1))).toEqual(new Set(notices))

  const { bundled, tools } = read('.github/dependabot.yml').updates.at(-1).groups
  const isKeptApart = picomatch([...bundled.patterns, ...tools['exclude-patterns']])
  const direct = Object.keys(read('package.json').devDependencies).filter((name) => `node_modules/${name}` in packages)
  expect(direct.filter((name) => !isKeptApart(name))).toEqual([])
})

test("the commands of the manual install the package's version", () => {
  const versions = readFileSync('docs/cli.md', 'utf8').match(/(?<=shiftlint(?:#v|[-@])|rev: v)\d+\.\d+\.\d+/g)
  expect(new Set(versions)).toEqual(new Set([read('package.json').version]))
})
