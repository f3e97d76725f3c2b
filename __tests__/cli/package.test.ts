import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory } from '../support/clusters.ts'

test('the packed CLI installs with no other package, and runs', () => {
  const folder = folderOf({ 'package.json': '{}', 'a/install-config.yaml': installConfig(), 'b/hosts': inventory() })
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder.root, encoding: 'utf8', stdio: 'pipe' })
  const [{ filename }] = JSON.parse(run('npm', 'pack', '--json', resolve('.')))
  run('npm', 'install', '--offline', '--no-audit', `./${filename}`)
  expect(run(folder.path('node_modules/.bin/shiftlint'))).toContain('0 errors and 0 warnings in 2 clusters')
})

test("the CLI's bundle holds no GitHub package", () => {
  const mentionsOctokit = (folder) =>
    readdirSync(folder).some((name) => /octokit/i.test(readFileSync(`${folder}/${name}`, 'utf8')))
  expect(mentionsOctokit('dist/parts')).toBe(false)
  expect(readFileSync('dist/cli.js', 'utf8')).not.toMatch(/octokit/i)
  expect(readFileSync('dist/index.js', 'utf8')).toMatch(/octokit/i)
})

test("the Action starts without the toolkit's HTTP client", () => {
  expect(readFileSync('dist/toolkit.js', 'utf8')).toContain('llhttp')
  expect(readFileSync('dist/index.js', 'utf8')).not.toMatch(/llhttp|= require\("\.\/toolkit/)
})

test('each bundled package has its notice', () => {
  const notices = readFileSync('dist/licenses.txt', 'utf8')
  for (const name of ['yaml', 'picomatch', '@actions/core', '@octokit/rest'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'))
})
