import { chmodSync, existsSync, rmSync, symlinkSync, utimesSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory, named, OVERLAP } from '../support/clusters.ts'

const CONFIG = 'install-config.yaml'
const faulty = installConfig(...OVERLAP)
const failure = (cause) => ({ status: 2, stdout: '', stderr: expect.stringMatching(cause) })

function cloneOf(origin, ...flags) {
  const clone = folderOf()
  origin.git('config', 'uploadpack.allowFilter', 'true')
  clone.git('clone', ...flags, `file://${origin.root}`, '.')
  return clone
}

describe('a failure names its cause', () => {
  test.each([
    ['main', { PATH: '' }, /Git is not installed/],
    [
      'main',
      { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '' },
      /safe.directory/,
    ],
    ['mian', {}, /knows no commit `mian`.\n/],
  ])('--since %s with %j', (ref, env, cause) => {
    expect(folderOf().commit().run(['--since', ref], { env })).toMatchObject(failure(cause))
  })

  test('unrelated histories', () => {
    const folder = folderOf().commit()
    folder.git('checkout', '--orphan', 'other')
    folder.commit({ other: '' })
    expect(folder.run(['--since', 'main'])).toMatchObject(failure(/no commit in common.\n/))
  })

  test('a shallow clone', () => {
    const clone = cloneOf(folderOf().commit().commit(), '--depth=1')
    expect(clone.run(['--since', 'HEAD~1'])).toMatchObject(failure(/shallow clone/))
  })
})

test('before the first commit, everything is new', () => {
  const folder = folderOf({ [`a/${CONFIG}`]: faulty, [`b/${CONFIG}`]: named(faulty, 'b') })
  folder.git('init')
  folder.git('add', 'a')
  expect(folder.json(['--since', 'HEAD']).findings).toHaveLength(2)
  expect(folder.run(['--since', 'mian']).status).toBe(2)
})

test('a merge that is being committed answers only for what neither parent has', () => {
  const folder = folderOf().commit()
  folder.git('branch', 'topic')
  folder.commit({ [`theirs/${CONFIG}`]: faulty })
  folder.git('checkout', 'topic')
  folder.commit({ [`ours/${CONFIG}`]: named(faulty, 'ours') })
  folder.git('merge', '--no-commit', 'main')
  folder.write({ [`new/${CONFIG}`]: named(faulty, 'new') })
  const blamed = (ref) => folder.json(['--since', ref]).findings.map(({ file }) => file)
  expect(blamed('HEAD')).toEqual([`new/${CONFIG}`])
  expect(blamed('main')).toEqual([`new/${CONFIG}`, `ours/${CONFIG}`])
})

test.each(['v1', ':/Change', 'HEAD~1'])('%s names the base', (ref) => {
  const folder = folderOf().commit({ [`old/${CONFIG}`]: faulty })
  folder.git('tag', '--annotate', '--message', 'First', 'v1')
  folder.write({ [`new/${CONFIG}`]: named(faulty, 'new') })
  folder.git('add', '-A')
  folder.git('commit', '-m', 'Second')
  expect(folder.json(['--since', ref]).findings).toMatchObject([{ file: `new/${CONFIG}` }])
})

test('a file that Git stores through a filter, and that has not changed, has no new findings', () => {
  const folder = folderOf({ '.gitattributes': 'group_vars/* filter=hide\n', hosts: inventory() })
  folder.write({ 'group_vars/OSEv3.yml': 'openshift_portal_net: 172.30.0.0/33\n' })
  // Git would read a file again that is as new as the index.
  utimesSync(folder.path('group_vars/OSEv3.yml'), 1, 1)
  folder.git('init', '-b', 'main')
  folder.git('config', 'filter.hide.clean', 'echo hidden: true')
  folder.commit().write({ hosts: inventory('# Reviewed') })
  expect([folder.run().status, folder.run(['--since', 'HEAD']).status]).toEqual([1, 0])
})

test('a folder that becomes a link was not what the link leads to', () => {
  const folder = folderOf().commit({
    'prod/hosts': inventory(),
    'prod/group_vars/all.yml': 'a: 1\n',
    'common/OSEv3.yml': 'openshift_portal_net: 172.30.0.0/33\n',
  })
  rmSync(folder.path('prod/group_vars'), { recursive: true })
  symlinkSync('../common', folder.path('prod/group_vars'))
  expect(folder.json(['--since', 'HEAD']).findings).toMatchObject([{ file: 'common/OSEv3.yml', severity: 'error' }])
})

test.each(['filter.own.clean', 'filter.own.process', 'diff.own.textconv', 'diff.external', 'core.fsmonitor'])(
  'neither %s nor a hook is run',
  (setting) => {
    const files = { '.gitattributes': '* filter=own diff=own\n', [CONFIG]: installConfig(), touched: 'same\n' }
    const folder = folderOf().commit(files)
    folder.write({ [CONFIG]: faulty, '.git/hooks/post-index-change': '#!/bin/sh\ntouch ran\n' })
    chmodSync(folder.path('.git/hooks/post-index-change'), 0o755)
    utimesSync(folder.path('touched'), 1, 1)
    folder.git('config', setting, 'touch ran; false')
    folder.git('config', 'filter.own.required', 'true')
    expect(folder.run(['--since', 'HEAD']).status).toBe(1)
    expect(existsSync(folder.path('ran'))).toBe(false)
  },
)

describe('a change outside a sparse checkout', () => {
  const origin = () =>
    folderOf()
      .commit({ 'docs/a.md': '', 'prod/hosts': inventory(), 'prod/group_vars/all.yml': 'a: 1\n' })
      .commit({ [`new/${CONFIG}`]: installConfig('fips: "true"'), 'prod/group_vars/all.yml': 'a: [\n' })

  test('is read from Git', () => {
    const clone = cloneOf(origin(), '--sparse')
    const { stdout, stderr } = clone.run(['--since', 'HEAD~1', '--fix', '--format', 'json'])
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: 'key/type' }, { rule: 'syntax/yaml' }])
    expect(stderr).toContain('not in the working tree')
  })

  test('is fetched by a partial clone', () => {
    const { findings } = cloneOf(origin(), '--sparse', '--filter=blob:none').json(['--since', 'HEAD~1'])
    expect(findings).toMatchObject([{ rule: 'key/type' }, { rule: 'syntax/yaml' }])
  })

  test('does not pass where the clone cannot fetch its content', () => {
    const clone = cloneOf(origin(), '--sparse', '--filter=blob:none')
    clone.git('remote', 'set-url', 'origin', clone.path('gone'))
    expect(clone.json(['--since', 'HEAD~1']).findings).toContainEqual(
      expect.objectContaining({ file: `new/${CONFIG}`, message: expect.stringContaining('has not fetched') }),
    )
  })
})

test('what a submodule holds is never taken for what the base had', () => {
  const shared = folderOf({ 'OSEv3.yml': 'debug_level: [\n' }).commit()
  const folder = folderOf({ hosts: inventory() }).commit()
  folder.git('-c', 'protocol.file.allow=always', 'submodule', 'add', shared.root, 'group_vars')
  folder.commit({ hosts: inventory('debug_level=2') })
  expect(folder.json(['--since', 'HEAD~']).findings).toMatchObject([{ file: 'group_vars/OSEv3.yml' }])
})
