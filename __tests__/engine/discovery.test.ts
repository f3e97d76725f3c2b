import { describe, expect, test } from 'vitest'
import { checkPaths } from '../../src/engine/check.ts'
import { AGENT_CONFIG, indent, installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief, check, memorySnapshot, optionsOf } from '../support/memory.ts'

const kinds = async (files) => (await check(files)).files.map(({ path, kind }) => `${path} ${kind}`)
const errors = async (files, setting?) =>
  (await check(files, setting)).findings.filter(({ severity }) => severity === 'error').map(brief)

describe('files are found by content', () => {
  test.each([
    ['create.yaml', installConfig(), 'install-config'],
    ['install-config.conf.j2', installConfig(), 'install-config'],
    [
      'install-config.json',
      '{"apiVersion": "v1", "baseDomain": "a.io", "metadata": {"name": "a"}, "platform": {"none": {}}}',
      'install-config',
    ],
    ['indented.yaml', indent(installConfig(), 2), 'install-config'],
    ['nodes.yaml', AGENT_CONFIG, 'agent-config'],
    ['prod.3.11.txt', inventory(), 'inventory'],
    ['ocp.yml', inventory(), 'inventory'],
    [
      'hosts.yml',
      'all:\n  children:\n    OSEv3:\n      vars:\n        openshift_deployment_type: origin\n',
      'inventory',
    ],
    ['scale', '[all:vars]\nopenshift_kubeconfig_path=~/.kube/config\n[new_workers]\nrhel1.example.com\n', 'inventory'],
    ['group_vars/OSEv3', 'openshift_release: v3.11\n', 'vars'],
    [
      'provisioning_vars.yml',
      'openshift_deployment_type: origin\nopenshift_aws_clusterid: edge\n',
      'provisioning-vars',
    ],
    ['files/origin-node.j2', 'OPTIONS=--loglevel=2\n', 'sysconfig'],
    ['master.yaml', 'apiVersion: v1\nkind: MasterConfig\n', 'master-config'],
  ])('%s', async (path, text, kind) => expect(await kinds({ [path]: text })).toEqual([`${path} ${kind}`]))
})

describe('look-alikes are left alone', () => {
  test.each([
    ['install-config.yml', 'installer:\n  admin:\n    name: admin\n'],
    ['install-config.yaml', '- hosts: all\n  vars:\n    baseDomain: example.com\n    pullSecret: x\n'],
    ['values.yaml', 'baseDomain: example.com\nplatform: aws\npullSecret: ""\nsshKey: ""\ncontrolPlane: {}\n'],
    ['zone.yaml', 'apiVersion: hive.openshift.io/v1\nkind: DNSZone\nspec:\n  baseDomain: example.com\n'],
    ['agent-config.yaml', 'apiVersion: other.example.org/v1\nkind: AgentConfig\n'],
    ['inventory.ini', '[masters]\na\n[nodes]\nb\n[etcd]\na\n'],
    ['README.md', installConfig()],
    ['make-inventory', `#!/bin/sh\ncat <<EOF\n${inventory()}EOF\n`],
    ['install-config.yaml', `#!/bin/bash\ncat <<EOF > install-config.yaml\n${installConfig()}EOF\n`],
    ['group_vars/OSEv3.yml', "mkdir -p vars\ncat > vars/all.yml <<'EOF'\nopenshift_release: v3.9\nEOF\n"],
    ['write-inventory.yml', `- hosts: localhost\n  tasks:\n  - copy:\n      content: |\n${indent(inventory(), 8)}`],
    ['inventory-guide.txt', `Step one: copy this.\n${inventory()}`],
    ['proxy-patch.yaml', 'apiVersion: v1\nmetadata:\n  name: lab\nnetworking: {}\ncompute: []\n'],
    ['notes.txt', `First we wrote the file below, and then ran the playbook.\n${inventory()}`],
    ['roles/aws/defaults/main.yml', 'openshift_aws_clusterid: a\nopenshift_aws_ami: b\nopenshift_aws_region: c\n'],
    ['group_vars/all.yml', 'ntp_server: [\n'],
    ['origin-node.service', '[Service]\nEnvironmentFile=/etc/sysconfig/origin-node\n'],
  ])('%s', async (path, text) => expect(await check({ [path]: text })).toMatchObject({ files: [], findings: [] }))
})

describe('a cluster is judged with its companions', () => {
  const withoutType = inventory().replace('openshift_deployment_type=origin\n', '')
  const type = 'openshift_deployment_type: origin\n'

  test.each([
    ['beside it', { 'a/hosts': withoutType, 'a/group_vars/OSEv3/main.yml': type }],
    ['beside the playbooks above it', { 'inventory/hosts': withoutType, 'group_vars/OSEv3.yml': type }],
    ['beside the playbooks below it', { hosts: withoutType, 'playbooks/group_vars/OSEv3.yml': type }],
  ])('group_vars %s, whichever file is named', async (_, files) => {
    for (const named of Object.keys(files)) {
      const result = await checkPaths(memorySnapshot(files), [named], optionsOf())
      expect(result.files.map(({ path }) => path)).toEqual(Object.keys(files).sort())
      expect(result.findings).toEqual([])
    }
    expect(await errors({ hosts: withoutType })).toHaveLength(1)
  })

  test('the group_vars of a dynamic inventory do not serve the inventories above it', async () => {
    const files = { 'inventory/hosts': inventory(), 'inventory/gcp/group_vars/OSEv3.yml': type }
    expect((await check(files)).clusters.map(({ path }) => path).sort()).toEqual(Object.keys(files).sort())
  })

  test('the files of an inventory folder are one inventory, and alternatives are not', async () => {
    const [groups, variables] = inventory().split(/(?=\[OSEv3:vars\])/)
    expect((await check({ '1-groups': groups, '2-vars': variables })).clusters).toHaveLength(1)
    expect((await check({ prod: inventory(), stage: inventory() })).clusters).toHaveLength(2)
  })

  test('a sysconfig belongs to the nearest inventory above it', async () => {
    const files = { hosts: inventory(), 'lab/hosts': inventory(), 'lab/etc/sysconfig/origin-node': 'OPTIONS=\n' }
    const { files: checked } = await checkPaths(memorySnapshot(files), ['hosts'], optionsOf())
    expect(checked.map(({ path }) => path)).toEqual(['hosts'])
  })

  test('a master config under any name finds the inventory above it', async () => {
    const files = { hosts: inventory(), 'files/master.yaml': 'apiVersion: v1\nkind: MasterConfig\n' }
    const { clusters } = await checkPaths(memorySnapshot(files), ['files/master.yaml'], optionsOf())
    expect(clusters).toMatchObject([{ path: 'hosts', release: '3.11' }])
  })

  test('an agent-config sets the method of the install-config that it goes with', async () => {
    const files = {
      'install-config-lab.yaml': installConfig(),
      'agent-config-lab.yaml': AGENT_CONFIG,
      'install-config-aws.yaml': installConfig(),
    }
    const { clusters } = await check(files)
    expect(clusters.map(({ path, assumed }) => [path, /method is agent/.test(assumed.join())])).toEqual([
      ['install-config-aws.yaml', false],
      ['install-config-lab.yaml', true],
    ])
  })
})

describe('embedded configs', () => {
  const faulty = installConfig(...OVERLAP)

  test.each([
    [
      'a ConfigMap after another document',
      `kind: Namespace\n---\nkind: ConfigMap\ndata:\n  install-config: |\n${indent(faulty, 4)}`,
      15,
    ],
    [
      'a Template',
      `kind: Template\nobjects:\n- kind: Secret\n  stringData:\n    install-config.yaml: |\n      ---\n${indent(faulty, 6)}`,
      16,
    ],
    [
      'a Policy',
      `kind: Policy\nspec:\n  object-templates-raw: |\n    - objectDefinition:\n        stringData:\n          install-config.yaml: |\n${indent(faulty, 12)}`,
      16,
    ],
    ['a quoted string', `kind: ConfigMap\ndata:\n  install-config: ${JSON.stringify(faulty)}\n`, 3],
    ['a later document', `apiVersion: v1\nkind: Namespace\n---\n${faulty}`, 13],
  ])('in %s', async (_, text, line) =>
    expect(await errors({ 'all.yaml': text })).toEqual([`error network/overlap all.yaml:${line}`]),
  )

  test.each([
    ['sealed', 'kind: SealedSecret\nspec:\n  encryptedData:\n    install-config.yaml: AgBy3i4OJSWK\n'],
    ['filled in by Helm', 'kind: Secret\ndata:\n  install-config.yaml: {{ include "config" . | b64enc }}\n'],
    ['vaulted', '$ANSIBLE_VAULT;1.1;AES256\n3631333038\n'],
  ])('one that is %s is listed as skipped', async (_, text) => {
    expect(await check({ 'install-config.yaml': text })).toMatchObject({
      files: [{ skipped: expect.any(String) }],
      findings: [],
    })
  })

  test('what follows the config in its own file is never read', async () => {
    expect(await errors({ 'install-config.yaml': `${installConfig()}---\n${faulty}---\n[ broken\n` })).toEqual([])
  })
})

describe('the release', () => {
  const sdn = installConfig('networking:', '  networkType: OpenShiftSDN')
  const deployment = (name) =>
    `apiVersion: hive.openshift.io/v1\nkind: ClusterDeployment\nspec:\n  provisioning:\n    imageSetRef:\n      name: ${name}\n`

  test('a fault of only some candidates is a warning that names them', async () => {
    const { findings } = await check({ 'install-config.yaml': sdn })
    expect(findings).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('4.15-5.0'), fix: undefined },
    ])
  })

  test.each([
    ['img4.16.3-x86-64-appsub', '4.16', 1],
    ['openshift-v4.12.2', '4.12', 0],
  ])('comes from the image set %s', async (name, release, count) => {
    const files = { 'install-config.yaml': sdn, 'deployment.yaml': deployment(name) }
    const result = await check(files)
    expect(result.files.find(({ kind }) => kind === 'install-config')).toMatchObject({ release })
    expect(result.findings.filter(({ rule }) => rule === 'network/plugin')).toHaveLength(count)
  })

  test('comes from a kustomization that patches the image set', async () => {
    const patch =
      'patches:\n- patch: |\n    - op: replace\n      path: /spec/provisioning/imageSetRef/name\n      value: img4.12.2\n'
    expect((await check({ 'install-config.yaml': sdn, 'kustomization.yaml': patch })).files).toMatchObject([
      { release: '4.12' },
    ])
  })

  test('a stated one applies to its own major alone, and keeps the patch that the files name', async () => {
    const files = {
      'install-config.yaml': installConfig(),
      hosts: inventory('openshift_image_tag=v3.11.154').replace('=origin', '=openshift-enterprise'),
    }
    const releases = async (release) => (await check(files, { release })).files.map((file) => file.release)
    expect(await releases('4.14')).toEqual(['3.11.154', '4.14'])
    expect(await releases('3.11')).toEqual(['3.11.154', '4.1-5.0'])
  })

  test('one newer than the tables is judged as the newest, and its unknown keys only warn', async () => {
    const files = { 'install-config.yaml': installConfig('quantumMode: true') }
    expect(await errors(files, { release: '4.22' })).toHaveLength(1)
    expect(await check(files, { release: '5.1' })).toMatchObject({
      files: [{ release: '5.0' }],
      findings: [{ severity: 'warning' }],
    })
  })
})

test.each([
  ['warning', 'banner=caf\xe9'],
  ['notice', '# caf\xe9'],
])('Latin-1 in an INI inventory, which Ansible may read, is a %s in %j', async (severity, line) => {
  const { findings } = await check({ hosts: Buffer.from(inventory(line), 'latin1') })
  expect(findings.map(brief)).toEqual([`${severity} syntax/encoding hosts:16`])
})
