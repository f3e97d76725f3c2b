import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory, OVERLAP } from '../support/clusters.ts'

const [HOOK] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'))
const ENTRY = HOOK.entry.split(' ').slice(1)
const VARS = 'a/group_vars/OSEv3.yml'
const FILES = {
  'a/hosts': inventory().replace('openshift_deployment_type=origin\n', ''),
  [VARS]: 'openshift_deployment_type: origin\n',
  'old/install-config.yaml': installConfig(...OVERLAP),
  'README.md': 'Clusters\n',
}

test.for([[], ['a/hosts'], ['--since', 'HEAD'], ['--since', 'HEAD', 'a/hosts']].map((args) => ({ args })))(
  'the hook sees a deletion once, with $args',
  ({ args }) => {
    const folder = folderOf().commit(FILES)
    folder.git('rm', VARS)
    const errors = folder.json([...ENTRY, ...args]).findings.filter(({ severity }) => severity === 'error')
    expect(errors.map(({ rule }) => rule)).toEqual(['deployment/type'])
    expect(HOOK.always_run).toBe(true)
  },
)

test('before a push, the hook sees what the pushed commits delete', () => {
  const folder = folderOf().commit(FILES)
  folder.git('rm', VARS)
  const env = { PRE_COMMIT_FROM_REF: 'HEAD^', PRE_COMMIT_TO_REF: 'HEAD' }
  expect(folder.commit().run(ENTRY, { env }).status).toBe(1)
})

test('the hook passes other commits in silence, whatever faults the repository has', () => {
  const folder = folderOf().commit({ ...FILES, '.shiftlint.yml': 'ignore: [a]\n' })
  expect(folder.run([...ENTRY, 'README.md'])).toMatchObject({ status: 0, stderr: '' })
  folder.git('rm', 'README.md', VARS)
  expect(folder.run(ENTRY)).toMatchObject({ status: 0, stderr: '' })
})

test('the hook leaves alone what `ignore` names', () => {
  const folder = folderOf().commit({ ...FILES, '.shiftlint.yml': 'ignore: [old]\n' })
  expect([ENTRY, []].map((args) => folder.run([...args, 'old/install-config.yaml']).status)).toEqual([0, 1])
})

test('the hook passes a first commit', () => {
  const folder = folderOf({ hosts: inventory() })
  folder.git('init')
  folder.git('add', '-A')
  expect(folder.run([...ENTRY, 'hosts']).status).toBe(0)
})
