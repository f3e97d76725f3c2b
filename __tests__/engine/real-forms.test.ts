import { describe, expect, test } from 'vitest'
import { resolvePlain } from '../../src/syntax/yaml/scalars.ts'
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
