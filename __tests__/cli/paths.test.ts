import { symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { failing, folderOf } from '../support/cli.ts'
import { installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief } from '../support/memory.ts'

const CONFIG = 'install-config.yaml'
const VARS = 'group_vars/OSEv3.yml'
const faulty = installConfig(...OVERLAP)
const hosts = inventory().replace('openshift_deployment_type=origin\n', '')
const filesWithFindings = (folder, args: string[] = []) => folder.json(args).findings.map(({ file }) => file)

describe('a file of a cluster that cannot be read is an error', () => {
  const reported = (cause) => [{ rule: 'syntax/encoding', file: VARS, message: expect.stringContaining(cause) }]

  test.each([
    ['gone.yml', 'target is missing'],
    ['OSEv3.yml', 'in a circle'],
    [process.execPath, 'out of the repository'],
  ])('a link to %s', (target, cause) => {
    const folder = folderOf().commit({ hosts: inventory(), 'group_vars/all.yml': 'a: 1\n' })
    symlinkSync(target, folder.path(VARS))
    expect(folder.json().findings).toMatchObject(reported(cause))
    expect(folder.json(['--since', 'HEAD']).findings).toMatchObject(reported(cause))
  })

  test('a link whose target the change deletes', () => {
    const folder = folderOf({ hosts: inventory(), 'group_vars/all.yml': 'a: 1\n', 'common.yml': 'b: 1\n' })
    symlinkSync('../common.yml', folder.path(VARS))
    folder.commit().git('rm', 'common.yml')
    expect(folder.json(['--since', 'HEAD']).findings).toMatchObject(reported('target is missing'))
  })

  test('a Git LFS pointer', () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 5\n`
    expect(folderOf({ hosts: inventory(), [VARS]: pointer }).json().findings).toMatchObject(reported('Git LFS'))
  })

  test('one without permission', () => {
    const folder = folderOf({ hosts: inventory(), [VARS]: 'a: 1\n' })
    expect(folder.json([], failing('openSync', VARS, 'EACCES')).findings).toMatchObject(reported('permission'))
  })
})

test.each([
  ['readdirSync', 'lost+found'],
  ['openSync', 'lost+found/notes'],
])('where %s is refused for %s, the run goes on unless that path was named', (call, path) => {
  const folder = folderOf({ [CONFIG]: faulty, 'lost+found/notes': '' })
  expect(folder.run([], failing(call, path, 'EACCES'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('network/overlap'),
    stderr: `shiftlint: ${path} was skipped, as permission to read it is denied.\n`,
  })
  expect(folder.run([path], failing(call, path, 'EACCES')).status).toBe(2)
})

test('an unreadable folder of variables gives the report, and fails the run', () => {
  const folder = folderOf({ hosts: inventory(), [VARS]: 'a: 1\n' })
  expect(folder.run([], failing('readdirSync', 'group_vars', 'EACCES'))).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('1 cluster'),
    stderr: expect.stringContaining('group_vars was skipped'),
  })
})

describe('symbolic links', () => {
  test("a linked file's fault is reported once, at its real path, and fixed there", () => {
    const folder = folderOf({ 'a/hosts': hosts, 'b/hosts': hosts, 'common/all.yml': 'deployment_type: Origin\n' })
    symlinkSync('../common', folder.path('a/group_vars'))
    symlinkSync(folder.path('common'), folder.path('b/group_vars'))
    const errors = () => folder.json().findings.filter(({ severity }) => severity === 'error')
    folder.commit()
    expect(errors().map(brief)).toEqual(['error deployment/type common/all.yml:1'])
    expect(folder.run(['--fix']).stderr).toBe('shiftlint: Fixed common/all.yml.\n')
    expect(errors()).toEqual([])
  })

  test('outside a repository, one may lead above the working directory', () => {
    const folder = folderOf({ 'a/hosts': hosts, 'common/all.yml': 'openshift_deployment_type: okd\n' })
    symlinkSync('../common', folder.path('a/group_vars'))
    expect(folder.json([], { cwd: 'a' }).findings.map(brief)).toEqual(['error deployment/type ../common/all.yml:1'])
  })

  test.each([['current'], [`current/${CONFIG}`], ['envs'], ['.']])('%s checks the cluster behind it, once', (name) => {
    const folder = folderOf({ [`prod/${CONFIG}`]: installConfig(), 'envs/README.md': '' })
    symlinkSync('prod', folder.path('current'))
    symlinkSync('../prod', folder.path('envs/live'))
    folder.commit().write({ [`prod/${CONFIG}`]: faulty })
    for (const args of [[name], [name, '--since', 'HEAD']])
      expect(folder.json(args)).toMatchObject({ files: [{}], findings: [{ file: `prod/${CONFIG}` }] })
  })

  test('a named one that leads nowhere does not pass', () => {
    const folder = folderOf()
    symlinkSync('gone', folder.path('prod'))
    expect(folder.run(['prod'])).toMatchObject({ status: 2, stderr: expect.stringContaining('leads nowhere') })
  })
})

test.each([['prod/\n'], ['hosts\ngroup_vars/\n'], ['hosts\n*.yml\n']])(
  'a named file that Git ignores by %j is checked with its companions',
  (patterns) => {
    const folder = folderOf().commit({
      '.gitignore': patterns,
      'prod/README.md': '',
      'prod/hosts': hosts,
      [`prod/${VARS}`]: 'openshift_deployment_type: okd\n',
    })
    expect(filesWithFindings(folder)).toEqual([])
    for (const name of ['prod/hosts', `prod/${VARS}`]) {
      expect(filesWithFindings(folder, [name])).toEqual([`prod/${VARS}`])
      expect(filesWithFindings(folder, [name, '--since', 'HEAD'])).toEqual([`prod/${VARS}`])
    }
  },
)

test('--since checks a named file that `ignore` covers', () => {
  const folder = folderOf().commit({ '.shiftlint.yml': 'ignore: [old]\n', [`old/${CONFIG}`]: installConfig() })
  folder.write({ [`old/${CONFIG}`]: faulty })
  expect([[], [`old/${CONFIG}`]].map((names) => folder.run(['--since', 'HEAD', ...names]).status)).toEqual([0, 1])
})

describe('a pattern that starts with `!`', () => {
  const folderWith = (settings) =>
    folderOf({
      '.shiftlint.yml': settings,
      ...Object.fromEntries(['archive/keep', 'archive/old', 'prod'].map((name) => [`${name}/${CONFIG}`, faulty])),
    })
  const off = (paths) => `overrides: [{ paths: ${paths}, rules: { network/overlap: off } }]`

  test.each([
    ["ignore: [archive, '!archive/keep']", ['archive/keep', 'prod']],
    ["ignore: ['!archive/keep', archive]", ['prod']],
    ["ignore: ['!prod']", ['archive/keep', 'archive/old', 'prod']],
    ["ignore: ['archive/!(keep)']", ['archive/keep', 'prod']],
    [off("['!prod']"), ['prod']],
    [off("['archive/**', '!**/keep']"), ['archive/keep', 'prod']],
  ])('in %s leaves %j', (settings, folders) => {
    expect(filesWithFindings(folderWith(settings))).toEqual(folders.map((name) => `${name}/${CONFIG}`))
  })

  test('takes a name out of `variables`', () => {
    const folder = folderOf({
      '.shiftlint.yml': "variables: ['openshift_*', '!openshift_no_*']",
      hosts: inventory(),
      [VARS]: 'openshift_http_proxi: a\nopenshift_no_proxi: a\n',
    })
    expect(folder.json().findings.map(({ line }) => line)).toEqual([2])
  })
})
