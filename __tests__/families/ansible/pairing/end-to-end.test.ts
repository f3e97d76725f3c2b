import { expect, test } from 'vitest'
import { scenario } from '../../../action/scenario.ts'
import { folderOf } from '../../../support/cli.ts'
import { brief, check, compare } from '../../../support/memory.ts'

const TEMPLATE = `apiVersion: v1
baseDomain: example.com
metadata:
  name: {{ inventory_hostname }}
networking:
  machineNetwork:
    - cidr: {{ machine_cidr }}
platform:
  none: {}
pullSecret: '{{ lookup("env", "PULL_SECRET") }}'
`
const varsWith = (cidr) => `---\nmachine_cidr: ${cidr}\n`
const PROJECT = {
  'inventory/hosts': '[clusters]\nedge1\nedge2\n',
  'inventory/host_vars/edge1.yml': varsWith('10.10.0.0/24'),
  'inventory/host_vars/edge2.yml': varsWith('10.20.0.0/24'),
  'site.yml': '- hosts: clusters\n  roles: [cluster]\n',
  'roles/cluster/tasks/main.yml':
    '- template:\n    src: install-config.yaml.j2\n    dest: "{{ inventory_hostname }}/"\n',
  'roles/cluster/templates/install-config.yaml.j2': TEMPLATE,
}
const EDGE2 = 'inventory/host_vars/edge2.yml'
const FAULT = { [EDGE2]: varsWith('10.20.0.1/24') }

test('the CLI reports a variable on its own line, and names the cluster', () => {
  const { status, stdout } = folderOf({ ...PROJECT, ...FAULT }).run()
  expect(stdout).toContain(`${EDGE2}:2`)
  expect(stdout).toContain('cluster `edge2`')
  expect(status).toBe(1)
})

test('a change is not blamed for the fault of a cluster that does not use it', () => {
  const folder = folderOf().commit({ ...PROJECT, ...FAULT })
  folder.write({ 'inventory/host_vars/edge1.yml': varsWith('10.11.0.0/24') })
  expect(folder.run(['--since', 'HEAD']).status).toBe(0)
})

test('a host that joins the inventory brings the faults of its variables', () => {
  const folder = folderOf().commit({ ...PROJECT, ...FAULT, 'inventory/hosts': '[clusters]\nedge1\n' })
  expect(folder.run().status).toBe(0)
  folder.write(PROJECT)
  folder.write(FAULT)
  expect(folder.run(['--since', 'HEAD']).status).toBe(1)
})

test('a change that makes the variables unreadable does not pass', () => {
  const folder = folderOf().commit(PROJECT)
  folder.write({ [EDGE2]: varsWith('[') })
  expect(folder.run(['--since', 'HEAD'])).toMatchObject({ status: 1, stdout: expect.stringContaining(EDGE2) })
})

test('one line of host_vars turns the check red with a comment there, and its suggestion turns it green', async () => {
  const { pull, run } = await scenario(PROJECT, FAULT)
  expect((await run()).exitCode).toBe(1)
  expect(pull.threads).toMatchObject([{ path: EDGE2, first: 2, last: 2 }])
  expect(pull.threads[0].comments[0].body).toContain('edge2')
  pull.commitSuggestions()
  expect((await run()).exitCode).toBe(0)
})

test('a pull request that feeds no template takes no more requests than in a repository without any', async () => {
  const change = { 'src/main.go': 'package main\n' }
  const [without, beside] = [await scenario({}, change), await scenario(PROJECT, change)]
  expect((await beside.run()).requests).toEqual((await without.run()).requests)
})

test.each(['TODO', '<fill in>', '${VARIABLES}'])(
  '%s for all variables warns, and fails the change to it',
  async (line) => {
    const overwritten = { ...PROJECT, [EDGE2]: `${line}\n` }
    const found = `syntax/skipped-template ${EDGE2}:1`
    expect((await check(overwritten)).findings.map(brief)).toEqual([`warning ${found}`])
    expect((await compare(PROJECT, overwritten)).findings.map(brief)).toEqual([`error ${found}`])
  },
)

test.each(['', '{}', '$ANSIBLE_VAULT;1.1;AES256\n3836'])('%j is no placeholder for variables', async (text) => {
  expect((await compare(PROJECT, { ...PROJECT, [EDGE2]: `${text}\n` })).findings).toEqual([])
})
