import { describe, expect, test } from 'vitest'
import { resolvePlain } from '../../src/syntax/yaml/scalars.ts'
import { object } from '../families/manifests/objects.ts'
import { site } from '../families/manifests/sites.ts'
import { AGENT_CONFIG, installConfig, inventory } from '../support/clusters.ts'
import { brief, check } from '../support/memory.ts'

const found = async (files, setting?) => (await check(files, setting)).findings.map(brief)
const errors = async (files, setting?) => (await found(files, setting)).filter((each) => each.startsWith('error'))

/** A project that renders one template for the local host. */
const project = (name, template, variables) => ({
  hosts: '[bastion]\nlocalhost\n[workers]\nw1\nw2\n',
  'group_vars/all.yml': variables,
  'site.yml': `- hosts: bastion\n  tasks:\n  - template: { src: ${name}.j2, dest: /srv/${name} }\n`,
  [`templates/${name}.j2`]: template,
})

describe('a value that is left to be filled in', () => {
  const withPlatform = (rest) => ({ 'install-config.yaml': installConfig().replace('\n  none: {}', rest) })

  test.each(['\n## REPLACE_ME', ' # fill in', '\n  # change me!'])('is shown by the comment %j', async (comment) => {
    expect(await errors(withPlatform(comment))).toEqual([])
  })

  test('is not shown by another comment', async () => {
    expect(await errors(withPlatform('\n# change this later, with care'))).toHaveLength(1)
  })

  test('is shown by a note after two slashes', async () => {
    const withDomain = (text) => ({ 'install-config.yaml': installConfig().replace('example.com', text) })
    expect(await errors(withDomain('// a zone that you own'))).toEqual([])
    expect(await errors(withDomain('//example.com'))).toHaveLength(1)
  })

  test('is shown by an empty map in a variable', async () => {
    const template = installConfig().replace('example.com', '{{ zone }}')
    expect(await errors(project('install-config.yaml', template, 'zone: {}\n'))).toEqual([])
    expect(await errors(project('install-config.yaml', template, 'zone: { a: b }\n'))).toHaveLength(1)
  })

  test('is shown by a dash with nothing after it', async () => {
    const template = inventory().replace(
      '[etcd]\nmaster1.example.com',
      '[etcd]\n{% for h in db %}\n{{ h }}\n{% endfor %}',
    )
    expect(await errors(project('inventory', template, 'db:\n  -\n'))).toEqual([])
    expect(await errors(project('inventory', template, 'db: []\n'))).toHaveLength(1)
  })
})

test('an agent-config goes with the install-config that is named for its method', async () => {
  const cloud = installConfig().replace('none: {}', 'aws: { region: eu-west-1 }')
  const files = { 'install-config.yaml': cloud, 'agent-config.yaml': AGENT_CONFIG }
  expect(await errors(files)).toContain('error agent/platform install-config.yaml:6')
  expect(await errors({ ...files, 'install-config-agent.yaml': installConfig() })).toEqual([])
})

test('a fault in the size of a group is reported in the template', async () => {
  const template = installConfig('compute:', '- name: worker', `  replicas: "{{ groups['workers'] | length }}"`)
  expect(await errors(project('install-config.yaml', template, ''))).toEqual([
    'error key/type templates/install-config.yaml.j2:10',
  ])
})

test('Go reads hexadecimal digits as a number only while they fit in 64 bits', () => {
  expect(resolvePlain(`0x5${'0'.repeat(15)}`, 'go')).toBe(5 * 16 ** 15)
  expect(resolvePlain(`0x6${'0'.repeat(31)}`, 'go')).toBe(`0x6${'0'.repeat(31)}`)
})

test('an SSH key with a run of crosses is a dummy', async () => {
  const withComment = (text) => ({
    'install-config.yaml': installConfig(`sshKey: ssh-rsa ${'qwerty'.repeat(14)} ${text}`),
  })
  expect(await errors(withComment('me@xxxXXXxxx'))).toEqual([])
  expect(await errors(withComment('me@desk'))).toHaveLength(1)
})

test('a list of nodes for another playbook is no install', async () => {
  const nodes = '[OSEv3:children]\nnodes\n[nodes]\nn1.example.com openshift_node_group_name=node-config-compute\n'
  expect(await found({ 'roles/proxy/tests/hosts': nodes })).toEqual([])
  expect(await errors({ hosts: `${nodes}[OSEv3:vars]\nopenshift_release=3.11\n` })).not.toEqual([])
})

test('the playbooks of a copy of the installer are not followed', async () => {
  const template = installConfig().replace('example.com', '{{ zone }}')
  const files = project('install-config.yaml', template, 'zone: not a name\n')
  expect(await errors(files)).toHaveLength(1)
  expect(await errors({ ...files, 'roles/openshift_facts/meta/main.yml': 'dependencies: []\n' })).toEqual([])
})

describe('on a hub', () => {
  test('the `macAddress` of old examples passes in the releases of their time', async () => {
    const withKey = site(1).replace('type: ethernet', '$&\n          macAddress: 52:54:00:ab:00:01')
    const inRelease = (release) => found({ 'site.yaml': withKey.replace('4.21.3', release) })
    expect(await inRelease('4.12.3')).toContain('warning nmstate/key site.yaml:24')
    expect(await inRelease('4.18.3')).toContain('error nmstate/key site.yaml:24')
  })

  test('an SSH key with a run of crosses is a dummy too', async () => {
    const withComment = (text) =>
      errors({ 'site.yaml': `${site(1)}  sshPublicKey: ssh-rsa ${'qwerty'.repeat(14)} ${text}\n` })
    expect(await withComment('me@xxxXXXxxx')).toEqual([])
    expect(await withComment('me@desk')).toHaveLength(1)
  })

  test('an install on hold may wait for its VIPs', async () => {
    const withHold = async (isHeld) => {
      const members = ['provisionRequirements: { controlPlaneAgents: 3 }', `holdInstallation: ${isHeld}`]
      return (await errors({ 'install.yaml': object('AgentClusterInstall', ...members) })).join()
    }
    expect(await withHold(true)).toBe('')
    expect(await withHold(false)).toContain('vip/required')
  })

  test('plain text under `data` is told from base64 and from what SOPS writes', async () => {
    const heading = 'apiVersion: v1\nkind: Secret\nmetadata: { name: bmc, namespace: site1 }\n'
    const withUser = async (user, rest = '') => {
      const secret = `${heading}data:\n  username: ${user}\n  password: <password>\n${rest}`
      return (await found({ 'site.yaml': `${site(1)}---\n${secret}` })).filter((each) => each.includes('encoding'))
    }
    expect(await withUser('ops')).toHaveLength(1)
    expect(await withUser(btoa('operator'))).toEqual([])
    expect(await withUser('ENC[AES256_GCM,data:abc]', 'sops: { version: 3.9.0 }\n')).toEqual([])
  })
})

test.each(['# ', '  '])('a private key whose middle is left out is no secret, after %j', async (margin) => {
  const line = btoa('These bytes stand in for one line of a long key.')
  const withBody = async (...lines) => {
    const key = ['-----BEGIN PRIVATE KEY-----', ...lines, '-----END PRIVATE KEY-----'].map((each) => margin + each)
    return (await errors({ 'install-config.yaml': installConfig('notes: |', ...key) })).filter((each) =>
      each.includes('secret/'),
    )
  }
  expect(await withBody(line, line, '...', line)).toEqual([])
  expect(await withBody(line, line, line)).toEqual(['error secret/private-key install-config.yaml:9'])
})

test('a word for a key is a dummy in a block too, wherever it is defined', async () => {
  const template = installConfig('sshKey: |', '  {{ login }}')
  expect(await errors(project('install-config.yaml', template, 'login: thekey\n'))).toEqual([])
  for (const login of ['id_rsa.pub', 'old-key'])
    expect(await errors(project('install-config.yaml', template, `login: ${login}\n`))).toHaveLength(1)
})

test('a key in one branch is not held against a value in another', async () => {
  const [bond, ethernet] = ['link-aggregation: { mode: active-backup, port: [eno1] }', 'type: ethernet']
  const withLink = async (...lines) => {
    const link = lines.map((line) => `${line.startsWith('{%') ? '' : '      '}${line}\n`).join('')
    const hosts = `hosts:\n- hostname: a\n  networkConfig:\n    interfaces:\n    - name: link0\n${link}`
    const all = await errors({ 'agent-config.yaml.j2': AGENT_CONFIG + hosts })
    return all.filter((each) => each.includes('nmstate/key'))
  }
  expect(await withLink('{% if a %}', 'type: bond', bond, '{% else %}', ethernet, '{% endif %}')).toEqual([])
  expect(await withLink('{% if a %}', 'type: bond', '{% else %}', ethernet, bond, '{% endif %}')).toHaveLength(1)
})
