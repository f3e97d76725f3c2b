import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { pageLink, PUBLISHED } from '../../src/report/rule-link.ts'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief } from '../support/memory.ts'

const CONFIG = 'install-config.yaml'
const faulty = installConfig(...OVERLAP)
const fixable = installConfig('fips: "true"')

test('a finding comes with its code frame, and exit code 1', () => {
  const { stdout, status } = folderOf({ [CONFIG]: fixable }).run(['--release', '4.21'])
  expect(stdout).toMatch(
    /^install-config.yaml:8:7: error key\/\S+\n {2}.+\n {5}8 │ fips: "true"\n {7}│ {7}\^{6}\n {2}Fix: /,
  )
  expect(stdout).toContain('1 error and 0 warnings in 1 cluster')
  expect(status).toBe(1)
})

test('colour is for terminals', () => {
  const folder = folderOf({ [CONFIG]: faulty })
  expect(folder.run([], { env: { FORCE_COLOR: undefined } }).stdout).not.toContain('\u001b[')
  expect(folder.run([], { env: { FORCE_COLOR: '1' } }).stdout).toContain('\u001b[31merror')
})

test('--fail-on sets the exit code', () => {
  const folder = folderOf({ 'a.yaml': installConfig('networking:', '  networkType: OpenShiftSDN'), 'b.yaml': faulty })
  const runs = [['a.yaml'], ['a.yaml', '--fail-on', 'warning'], ['b.yaml', '--fail-on', 'never']]
  expect(runs.map((args) => folder.run(args).status)).toEqual([0, 1, 0])
})

test.each([
  ['missing.yaml'],
  ['/dev/null'],
  ['--bogus'],
  ['--release'],
  ['--release', '4.x'],
  ['--release', '3.12'],
  ['--method', 'manual'],
  ['--format', 'xml'],
  ['--config', 'none.yml'],
  ['--since', 'main'],
  ['rules', 'no/such'],
  ['schema'],
  ['inventory'],
])('%s %s gets one line and exit code 2', (...args) =>
  expect(folderOf().run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^shiftlint: .+\n$/),
  }),
)

test.each([
  [['--help'], /^Usage:/m],
  [['--version'], /^\d+\.\d+\.\d+\n$/],
  [['rules'], /^network\/overlap +error +\w/m],
  [['schema', '--release', '4.21'], /"baseDomain"/],
  [['inventory', 'hosts'], /"node1.example.com"/],
  [[CONFIG, '--format', 'markdown'], /```suggestion\nfips: true\n```/],
])('%j prints', (args, pattern) =>
  expect(folderOf({ hosts: inventory(), [CONFIG]: fixable }).run(args).stdout).toMatch(pattern),
)

test("a rule's page is what `rules` prints", () => {
  expect(folderOf().run(['rules', 'network/overlap']).stdout).toBe(
    readFileSync('docs/rules/network/overlap.md', 'utf8').replaceAll('../../', pageLink('', PUBLISHED)),
  )
})

test('an install-config that is named, and is all there is, does not pass unless it is one', () => {
  const folder = folderOf({ [CONFIG]: '- name: A task\n  ping:\n', hosts: '127.0.0.1 localhost\n' })
  expect([[CONFIG], ['hosts'], []].map((args) => folder.run(args).status)).toEqual([2, 0, 0])
})

test('a change that touches no cluster says so', () => {
  const folder = folderOf().commit({ [CONFIG]: fixable })
  expect(folder.run(['--since', 'HEAD']).stdout).toBe('Found no changed cluster to check.\n')
})

test('the examples show the faults that they are for', () => {
  const { findings } = folderOf().json([resolve('examples')])
  const expected = [
    'proxy/tls-by-address',
    'proxy/api-not-exempt',
    'provisioning/elb-certificate',
    'identity/htpasswd-file',
    'network/overlap',
    'fleet/bmc',
  ]
  expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(expected))
})

test('after an option, `inventory` is a path', () => {
  expect(folderOf({ inventory: inventory() }).run(['--format', 'text', 'inventory']).stdout).toContain('in 1 cluster')
})

test('a named file that is none of ours gets a message', () => {
  expect(folderOf({ 'a.yaml': 'a: 1\n' }).run(['a.yaml'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('a.yaml is no install-config'),
  })
})

test('a file that cannot be read is a finding, and the others are still checked', () => {
  const folder = folderOf({
    'a/install-config.yaml': installConfig('\tfips: true'),
    'b/install-config.yaml': Buffer.from(installConfig(), 'utf16le'),
    'c/install-config.yaml': '# padding\n'.repeat(2_200_000) + installConfig(),
    'd/install-config.yaml': faulty,
  })
  expect(folder.json().findings.map(({ rule }) => rule)).toEqual([
    'syntax/yaml',
    'syntax/encoding',
    'syntax/limit',
    'network/overlap',
  ])
})

test('paths are relative to the working directory, and the config is at the top of the repository', () => {
  const folder = folderOf().commit({ '.shiftlint.yml': 'release: 4.18\n', [`a/${CONFIG}`]: faulty, 'b/keep': '' })
  expect(folder.json(['../a'], { cwd: 'b' })).toMatchObject({
    files: [{ path: `../a/${CONFIG}`, release: '4.18' }],
    findings: [{ file: `../a/${CONFIG}` }],
  })
})

test('hostile names and values stay text', () => {
  const { stdout } = folderOf({
    '::error::\u001b[2J##[error]\n.yaml': installConfig('publish: "\\e[2J\\n::error::x"'),
  }).run()
  expect(stdout).toContain('publish')
  expect(stdout).not.toMatch(/^\s*::|##\[/m)
  expect(stdout).not.toContain('\u001b')
})

describe('in a Git repository', () => {
  const real = installConfig().replace('ZmFrZTpmYWtl', btoa('robot:0a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6q'))

  test('ignored files are skipped unless named, and only a tracked secret is an error', () => {
    const folder = folderOf().commit({
      '.gitignore': 'out/\n',
      [`out/${CONFIG}`]: real + OVERLAP.join('\n'),
      [`in/${CONFIG}`]: real,
    })
    expect(folder.json().findings.map(brief)).toEqual([`error secret/pull-secret in/${CONFIG}:7`])
    expect(folder.json(['out']).findings.map(brief)).toEqual([`error network/overlap out/${CONFIG}:10`])
  })

  test('a secret is tracked in a repository below the checked folder too', () => {
    const folder = folderOf({ [`clone/${CONFIG}`]: real, [`rendered/${CONFIG}`]: real })
    folder.git('-C', 'clone', 'init')
    folder.git('-C', 'clone', 'add', '.')
    expect(folder.json().findings.map(brief)).toEqual([`error secret/pull-secret clone/${CONFIG}:7`])
  })

  test('--since follows a link to shared vars', () => {
    const hosts = inventory().replace('openshift_deployment_type=origin\n', '')
    const folder = folderOf({ 'prod/hosts': hosts, 'common/all.yml': 'openshift_deployment_type: origin\n' })
    symlinkSync('../common', folder.path('prod/group_vars'))
    folder.commit().write({ 'common/all.yml': 'openshift_deployment_type: okd\n' })
    expect(folder.json(['--since', 'HEAD']).findings.map(brief)).toEqual(['error deployment/type common/all.yml:1'])
  })

  test('--since reports what the working tree adds to the merge base', () => {
    const folder = folderOf().commit({ [`old/${CONFIG}`]: faulty, [`later/${CONFIG}`]: installConfig() })
    folder.git('branch', 'topic')
    folder.commit({ [`later/${CONFIG}`]: `${faulty}# on main alone\n` })
    folder.git('checkout', 'topic')
    folder.git('mv', 'old', 'moved')
    expect(folder.run(['--since', 'main']).status).toBe(0)
    folder.write({ [`new/${CONFIG}`]: faulty.replace('edge', 'core') })
    expect(folder.json(['--since', 'main']).findings.map(brief)).toEqual([`error network/overlap new/${CONFIG}:10`])
    expect(folder.run(['--since', '--help=1']).status).toBe(2)
  })
})

describe('--fix', () => {
  test('goes on until nothing is left to fix, and changes no other byte or the mode', () => {
    const saved = (...lines) => `\uFEFF# é  \n${installConfig(...lines)}`.replaceAll('\n', '\r\n').trimEnd()
    const folder = folderOf({
      [CONFIG]: saved('fips: "true"', 'pubilsh: External', 'compute:', '- name: worker', '  hyperthreading: enabled'),
    })
    chmodSync(folder.path(CONFIG), 0o640)
    expect(folder.run(['--fix', '--release', '4.21']).status).toBe(0)
    expect(folder.read(CONFIG)).toBe(
      saved('fips: true', 'publish: External', 'compute:', '- name: worker', '  hyperthreading: Enabled'),
    )
    expect(statSync(folder.path(CONFIG)).mode & 0o777).toBe(0o640)
    expect(folder.run(['--fix', '--release', '4.21']).stderr).toBe('')
  })

  test('leaves a file alone that is not UTF-8', () => {
    const bytes = Buffer.from(`# é\n${fixable}`, 'latin1')
    const folder = folderOf({ [CONFIG]: bytes })
    expect(folder.run(['--fix']).status).toBe(1)
    expect(readFileSync(folder.path(CONFIG))).toEqual(bytes)
  })

  test('writes through a link only within the checked folder', () => {
    const folder = folderOf({ 'outside.yaml': fixable, 'in/real.yaml': fixable })
    symlinkSync('../outside.yaml', folder.path('in/leaves.yaml'))
    symlinkSync('real.yaml', folder.path('in/stays.yaml'))
    expect(folder.run(['in', '--fix'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('outside.yaml was not fixed'),
    })
    expect([folder.read('outside.yaml'), folder.read('in/real.yaml')]).toEqual([fixable, installConfig('fips: true')])
    expect(lstatSync(folder.path('in/stays.yaml')).isSymbolicLink()).toBe(true)
  })
})
