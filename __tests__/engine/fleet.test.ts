import { describe, expect, test } from 'vitest'
import { checkPaths } from '../../src/engine/check.ts'
import { kustomization, object } from '../families/manifests/objects.ts'
import { fleet, listing, overlay, site } from '../families/manifests/sites.ts'
import { check, compare, memorySnapshot, optionsOf } from '../support/memory.ts'

const shown = (findings) => findings.map(({ rule, file }) => `${rule} ${file}`)
const found = async (files) => shown((await check(files)).findings)
const brought = async (base, head) => shown((await compare(base, head)).findings)

const [A, B] = [site(1), site(2, { mac: 1 })]

describe('which clusters are compared', () => {
  test('those of one kustomization, and the finding names the other', async () => {
    expect((await check(fleet({ a: A, b: B }))).findings).toMatchObject([
      { severity: 'error', file: 'sites/b/site.yaml', message: /`site1`/, related: [{ file: 'sites/a/site.yaml' }] },
    ])
  })

  test('those of one file, and not those of one folder', async () => {
    expect(await found({ 'all.yaml': `${A}---\n${B}` })).toEqual(['fleet/mac all.yaml'])
    expect(await found({ 'a.yaml': A, 'b.yaml': B })).toEqual([])
    expect(await found(fleet({ a: A, b: B }, ['a']))).toEqual([])
  })

  test('those of one hub, but for one that its kustomization leaves out', async () => {
    const files = { 'x/a/a.yaml': A, 'x/b/b.yaml': B }
    const hubs = (value) => ({ '.shiftlint.yml': `hubs: ${value}\n` })
    expect(await found({ ...files, ...hubs('[[x/*]]') })).toEqual(['fleet/mac x/b/b.yaml'])
    expect(await found({ ...files, ...hubs('[[x/a], [x/b]]') })).toEqual([])
    expect(await found({ ...files, ...hubs('[[x/*]]'), 'x/b/kustomization.yaml': listing() })).toEqual([])
    const before = { 'x/b/b.yaml': B, ...hubs('[[x/*]]') }
    expect(await brought(before, { ...before, ...files })).toEqual(['fleet/mac x/a/a.yaml'])
  })

  test('a host that a site leaves to an object of its own is no clash', async () => {
    const host = object('BareMetalHost', 'bootMACAddress: 52:54:00:ab:00:01')
    expect(await found(fleet({ a: A, b: host }))).toEqual(['fleet/mac sites/b/site.yaml'])
    expect(await found(fleet({ a: `${A}  suppressedManifests: [BareMetalHost]\n`, b: host }))).toEqual([])
  })

  test('a run on one folder sees the others', async () => {
    const { findings, clusters } = await checkPaths(memorySnapshot(fleet({ a: A, b: B })), ['sites/a'], optionsOf())
    expect([shown(findings), clusters.length]).toEqual([['fleet/mac sites/a/site.yaml'], 1])
  })

  test('a value that only a branch gives takes no part', async () => {
    const branched = B.replace(
      /^ {4}bootMAC.*\n/m,
      '{% if old %}\n$&{% else %}\n    bootMACAddress: 52:54:00:ab:00:02\n{% endif %}\n',
    )
    const b = branched.replace('macAddress: 52:54:00:ab:00:01', 'macAddress: "{{ mac }}"')
    expect(await found(fleet({ a: A, b }))).toEqual([])
  })

  test('an address clashes where the subnet is shared, and not among isolated sites', async () => {
    const ip = '10.1.0.9'
    expect(await found(fleet({ a: A, b: site(2, { ip }), c: site(3, { ip }) }))).toEqual([
      'fleet/address sites/c/site.yaml',
    ])
    expect(await found(fleet({ a: A, b: site(2, { ip }), c: site(3, { ip }), d: site(4, { ip }) }))).toEqual([])
    const base = fleet({ a: A, c: site(3, { ip }) })
    expect(await brought(base, fleet({ a: A, b: site(2, { ip }), c: site(3, { ip }) }))).toEqual([
      'fleet/address sites/b/site.yaml',
    ])
  })

  test('a comment silences a clash, and a change that adds one says what it hides', async () => {
    const b = B.replace(/bootMAC.*/, '$& # shiftlint-ignore fleet/mac: a spare')
    const { findings, waivers } = await compare(fleet({ a: A }), fleet({ a: A, b }))
    expect([findings, waivers.flatMap(({ hides }) => shown(hides))]).toEqual([[], ['fleet/mac sites/b/site.yaml']])
  })
})

describe('a change', () => {
  test('gets the finding on its own side', async () => {
    expect(await brought(fleet({ b: B }), fleet({ a: A, b: B }))).toEqual(['fleet/mac sites/a/site.yaml'])
    const edited = fleet({ a: A, b: `# Edited\n${B}` })
    expect(await brought(fleet({ a: site(1, { mac: 7 }), b: B }), edited)).toEqual(['fleet/mac sites/a/site.yaml'])
  })

  test('to a kustomization alone can bring a clash', async () => {
    expect(await brought(fleet({ a: A, b: B }, ['b']), fleet({ a: A, b: B }))).toEqual(['fleet/mac sites/a/site.yaml'])
  })

  test.each(['a', 'b'])('to %s leaves an old clash old, or repairs it', async (name) => {
    const sites = { a: A, b: B }
    const changed = async (text) => (await compare(fleet(sites), fleet({ ...sites, [name]: text }))).counts
    expect(await changed(`# Edited\n${sites[name]}`)).toEqual([0, 1, 0])
    expect(await changed(sites[name].replaceAll('ab:00:01', 'ab:00:09'))).toEqual([0, 0, 1])
  })

  test('that deletes a site and not its entry warns', async () => {
    const sites = { a: A, b: site(2) }
    expect(await brought(fleet(sites), fleet({ a: A }, ['a', 'b']))).toEqual([
      'kustomize/missing-resource sites/kustomization.yaml',
    ])
    expect(await brought(fleet(sites), fleet({ a: A }))).toEqual([])
  })

  test('that breaks the kustomization of a fleet fails', async () => {
    const base = fleet({ a: A })
    expect(await brought(base, { ...base, 'sites/kustomization.yaml': 'resources: [a\n' })).toEqual([
      'syntax/yaml sites/kustomization.yaml',
    ])
  })
})

describe('overlays', () => {
  const own = (number) => ({
    '/metadata/name': `site${number}`,
    '/metadata/namespace': `site${number}`,
    '/spec/clusterName': `site${number}`,
    '/spec/nodes/0/bootMACAddress': `52:54:00:cd:00:0${number}`,
    '/spec/nodes/0/nodeNetwork/interfaces/0/macAddress': `52:54:00:cd:00:0${number}`,
  })
  const base = {
    'base/site.yaml': A,
    'base/kustomization.yaml': listing('site.yaml'),
    'b/kustomization.yaml': overlay(own(2)),
  }
  const one = { ...base, 'kustomization.yaml': listing('b') }
  const two = (values) => ({
    ...base,
    'a/kustomization.yaml': overlay(values),
    'kustomization.yaml': listing('a', 'b'),
  })

  test('a value that two keep from their base is reported in the new one', async () => {
    expect((await compare(one, two(own(3)))).findings).toMatchObject([
      { rule: 'fleet/bmc', file: 'a/kustomization.yaml', related: [{ file: 'base/site.yaml' }] },
    ])
  })

  test('taking a patch out brings a clash', async () => {
    const bmc = { '/spec/nodes/0/bmcAddress': 'redfish-virtualmedia://bmc3.example.com/redfish/v1/Systems/1' }
    expect(await found(two({ ...own(3), ...bmc }))).toEqual([])
    expect(await brought(two({ ...own(3), ...bmc }), two(own(3)))).toEqual(['fleet/bmc a/kustomization.yaml'])
  })

  test('an overlay does not clash with itself', async () => {
    expect(await brought(one, { ...one, 'b/kustomization.yaml': `# Edited\n${overlay(own(2))}` })).toEqual([])
  })

  test('a circle of kustomizations ends', async () => {
    const files = {
      'a/kustomization.yaml': listing('../b', 'a.yaml'),
      'b/kustomization.yaml': kustomization('resources: [../a]'),
      'a/a.yaml': A,
    }
    expect((await check(files)).clusters).toHaveLength(1)
  })
})

describe('copies of an install-config', () => {
  const config = (name) =>
    `apiVersion: v1\nmetadata:\n  name: ${name}\nbaseDomain: example.com\n` +
    'platform:\n  none: {}\npullSecret: PULL_SECRET\n'
  const agent =
    'apiVersion: v1beta1\nkind: AgentConfig\nrendezvousIP: 10.0.0.9\n' +
    'hosts:\n- interfaces: [{ name: eno1, macAddress: 52:54:00:ab:00:01 }]\n'

  test('only a new one is told', async () => {
    const both = { 'a/install-config.yaml': config('a'), 'b/install-config.yaml': config('a') }
    expect(await found(both)).toEqual([])
    expect(await brought(both, { ...both, 'a/install-config.yaml': `# Edited\n${config('a')}` })).toEqual([])
    expect(await brought({ 'b/install-config.yaml': config('a') }, both)).toEqual(['fleet/copy a/install-config.yaml'])
  })

  test('a move is no copy', async () => {
    expect(await brought({ 'a/install-config.yaml': config('a') }, { 'b/install-config.yaml': config('a') })).toEqual(
      [],
    )
  })

  test('MACs count under another name', async () => {
    const base = { 'a/agent-config.yaml': agent }
    expect(await brought(base, { ...base, 'b/agent-config.yaml': agent })).toEqual(['fleet/copy b/agent-config.yaml'])
  })
})

test('rendered clusters clash at the definitions of their values', async () => {
  const template = site(1, { name: '"{{ name }}"' })
    .replaceAll('52:54:00:ab:00:01', '"{{ mac }}"')
    .replace('bmc1', '{{ name }}')
  const files = (mac) => ({
    '.shiftlint.yml':
      'hubs: [[vars]]\ntemplates:\n- { paths: site.yaml.j2, vars: vars/a.yml }\n' +
      '- { paths: site.yaml.j2, vars: vars/b.yml }\n',
    'site.yaml.j2': template,
    'vars/a.yml': `name: east\nmac: "52:54:00:ab:00:${mac}"\n`,
    'vars/b.yml': 'name: west\nmac: "52:54:00:ab:00:02"\n',
  })
  expect(await found(files('01'))).toEqual([])
  expect(await found(files('02'))).toEqual(['fleet/mac vars/b.yml'])
  expect(await brought(files('01'), files('02'))).toEqual(['fleet/mac vars/a.yml'])
})

test("a clash of rendered clusters shows no value that fills in a secret key too, nor the other's name", async () => {
  const template = site(1, { name: '"{{ name }}"' }).replace('bmc1', '{{ rack }}.{{ word }}')
  const message = async (more) => {
    const { findings } = await check({
      '.shiftlint.yml':
        'hubs: [[vars]]\ntemplates:\n- { paths: site.yaml.j2, vars: [all.yml, vars/a.yml] }\n' +
        '- { paths: site.yaml.j2, vars: [all.yml, vars/b.yml] }\n',
      'site.yaml.j2': template + more,
      'all.yml': 'word: hors3staple\n',
      'vars/a.yml': 'name: tr0ub4dor\nrack: one\n',
      'vars/b.yml': 'name: west\nrack: one\n',
    })
    return findings.find(({ rule }) => rule === 'fleet/bmc')?.message
  }
  expect(await message('')).toMatch(/tr0ub4dor/)
  const secret =
    '\n---\napiVersion: v1\nkind: Secret\nmetadata: { name: bmc }\nstringData:\n  password: {{ word }}{{ name }}\n'
  expect(await message(secret)).toMatch(/^The BMC `\*\*\*` also belongs to the cluster in/)
})
