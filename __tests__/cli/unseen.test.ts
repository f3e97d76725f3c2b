import { rmSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { AGENT_CONFIG, indent, installConfig, inventory, OVERLAP } from '../support/clusters.ts'

const CONFIG = 'install-config.yaml'
const faulty = installConfig(...OVERLAP)
const secret = `kind: Secret\nstringData:\n  ${CONFIG}: |\n${indent(installConfig(), 4)}`

test.each([
  [CONFIG, installConfig(), ''],
  ['prod.yaml', installConfig(), `config:\n${indent(installConfig(), 2)}`],
  ['nodes.yaml', AGENT_CONFIG, 'kind: Agent\n'],
  ['hosts', inventory(), ''],
  ['secret.yaml', secret, secret.replace(' |', '')],
  [CONFIG, `${faulty}\ta: 1\n`, `${faulty}\ta: 2\n`],
])('--since fails where %s can no longer be checked', (path, before, after) => {
  const folder = folderOf().commit({ [path]: before })
  folder.write({ [path]: after })
  expect(folder.run(['--since', 'HEAD'])).toMatchObject({ status: 1, stdout: expect.not.stringMatching(/fixes [1-9]/) })
  rmSync(folder.path(path))
  expect(folder.run(['--since', 'HEAD']).status).toBe(0)
})

test('--since fails where a link loses its target, whatever its name', () => {
  const folder = folderOf({ 'shared/config': installConfig() })
  symlinkSync('shared/config', folder.path('prod.yaml'))
  folder.commit()
  rmSync(folder.path('shared/config'))
  expect(folder.run(['--since', 'HEAD'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('prod.yaml:1:1: error'),
  })
})

test.each([[[]], [['--since', 'HEAD']]])(
  'with %j, naming a path overrides its ignore, and an empty file of ours fails',
  (flags) => {
    const folder = folderOf().commit({ '.shiftlint.yml': 'ignore: [old]\n', hosts: '', 'notes.yaml': '' })
    folder.write({ [`old/${CONFIG}`]: faulty, [`new/${CONFIG}`]: installConfig() })
    const statusOf = (path) => folder.run([...flags, path]).status
    expect(['.', 'new', 'notes.yaml', 'old', `old/${CONFIG}`, 'hosts', 'gone'].map(statusOf)).toEqual([
      0,
      0,
      flags.length ? 0 : 2,
      1,
      1,
      1,
      2,
    ])
  },
)

test('text and JSON say which values went unchecked', () => {
  const folder = folderOf({ [CONFIG]: installConfig('sshKey: <your key>').replace('edge', '{{ name }}') })
  expect(folder.run().stdout).toContain(
    'Not checked: `metadata.name` (a template expression); `sshKey` (a placeholder).',
  )
  expect(folder.json().files[0].unknown).toEqual([
    { key: 'metadata.name', line: 4, why: 'expression' },
    { key: 'sshKey', line: 8, why: 'placeholder' },
  ])
})

test('--fix leaves a shared file alone for the sake of the other cluster', () => {
  const vars = 'openshift_hosted_metrics_deploy: true\n'
  const folder = folderOf({ new: inventory(), old: inventory().replace('3.11', '3.4'), 'group_vars/OSEv3.yml': vars })
  expect(folder.run(['--fix']).stdout).toContain('openshift_hosted_metrics_deploy')
  expect(folder.read('group_vars/OSEv3.yml')).toBe(vars)
})
