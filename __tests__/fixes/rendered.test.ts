import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { runs } from '../support/arbitraries.ts'
import { indent, inventory, PULL_SECRET } from '../support/clusters.ts'
import { check, withFixes } from '../support/memory.ts'
import { CONDITIONS, render, STYLES } from './render.ts'

const VARIABLES = {
  KEY: 'AAAA user',
  BUNDLE: 'certificate',
  TAGS: 'team: edge',
  EXEMPT: 'noProxy: .example.com',
  POOL: 'hyperthreading: Enabled',
  DOMAIN: 'example.com',
  EXTRA: 'debug_level=2',
}

const moved = (name) => (data) => {
  if (data.networking?.[name] === undefined) return
  data[name] = data.networking[name]
  delete data.networking[name]
}
const inNetworking = (name, change) => (data) => {
  if (data.networking?.[name]) data.networking[name] = change(data.networking[name])
}

/**
 * A member is its lines, a function from its column to them, or its key's line and its members.
 * `mend` does to the rendered data what the fix should.
 */
const CONFIG_SLIPS = [
  { rule: 'key/unknown', networking: () => 'fips: true', mend: moved('fips') },
  {
    rule: 'key/unknown',
    networking: (style) => `sshKey: |\n  ssh-ed25519 ${style.value('KEY')}`,
    mend: moved('sshKey'),
  },
  {
    rule: 'key/unknown',
    networking: (style) => ['proxy:', 'httpProxy: http://p.example.com', (at) => style.lines('EXEMPT', at)],
    mend: moved('proxy'),
  },
  {
    rule: 'network/plugin-name',
    networking: () => 'networkType: OVNKubernets',
    mend: inNetworking('networkType', () => 'OVNKubernetes'),
  },
  {
    rule: 'key/type',
    networking: () => ['machineNetwork:', 'cidr: 10.0.0.0/16'],
    mend: inNetworking('machineNetwork', (network) => [network]),
  },
  {
    rule: 'key/deprecated',
    networking: () => 'machineCIDR: 10.0.0.0/16',
    mend({ networking }) {
      if (networking?.machineCIDR) networking.machineNetwork = [{ cidr: networking.machineCIDR }]
      delete networking?.machineCIDR
    },
  },
  {
    rule: 'feature/gates',
    top: () => ['featureGates:\n- OSStreams=true'],
    mend: (data) => data.featureGates && (data.featureSet = 'CustomNoUpgrade'),
  },
  { rule: 'key/duplicate', top: () => ['fips: true', 'fips: true'], mend() {} },
]

/** Writes members in a random order, some under a condition, some with a comment. */
function written(members, column, style, pick) {
  const shuffled = members.map((member) => [pick(100), member]).sort(([a], [b]) => a - b)
  return shuffled.flatMap(([, member]) => {
    const margin = ' '.repeat(column)
    const lines = Array.isArray(member)
      ? [margin + member[0], ...written(member.slice(1), column + 2, style, pick)]
      : typeof member === 'string'
        ? [indent(member, column)]
        : [member(column)]
    const [open, close] = pick(5) ? [] : style.when(pick(2) ? 'a' : 'b')
    return [pick(8) ? undefined : `${margin}# note ${pick(100)}`, open, ...lines, close].filter(Boolean)
  })
}

function configWith(slip, style, pick) {
  const members = [
    `baseDomain: ${style.value('DOMAIN')}`,
    ['networking:', 'serviceNetwork:\n- 172.30.0.0/16', ...(slip.networking ? [slip.networking(style)] : [])],
    ['controlPlane:', 'name: master', (at) => style.lines('POOL', at)],
    `additionalTrustBundle: ${['|', '|+', '>-'][pick(3)]}\n${style.lines('BUNDLE', 2)}${pick(2) ? '\n' : ''}`,
    `platform:\n  aws:\n    region: us-west-2\n    userTags:\n      site: a\n${style.lines('TAGS', 6)}`,
    ...(slip.top?.() ?? []),
  ]
  return ['apiVersion: v1', PULL_SECRET, 'metadata:', '  name: edge', ...written(members, 0, style, pick), ''].join(
    '\n',
  )
}

/** A section that has lost its last member is null or empty, which is the same to the installer. */
function configData(text) {
  const data = parse(text, { uniqueKeys: false })
  return Object.assign(data, { networking: data.networking ?? {} })
}

const IN_VARS = '[OSEv3:vars] '

const INVENTORY_SLIPS = [
  {
    line: 'openshift_use_calico=true\nos_sdn_network_plugin_name=cni',
    mend: (lines) =>
      lines.has(`${IN_VARS}openshift_use_calico=true`) && lines.add(`${IN_VARS}openshift_use_openshift_sdn=False`),
  },
  {
    line: 'openshift_clock_enabeld=true',
    mend: (lines) =>
      lines.delete(`${IN_VARS}openshift_clock_enabeld=true`) && lines.add(`${IN_VARS}openshift_clock_enabled=true`),
  },
  {
    line: 'openshift_clock_enabled=true',
    section: '[etcd]',
    mend: (lines) =>
      lines.delete('[etcd] openshift_clock_enabled=true') && lines.add(`${IN_VARS}openshift_clock_enabled=true`),
  },
]

function inventoryWith({ line, section }, style, pick) {
  const others = [`osm_etcd_image=${style.value('DOMAIN')}`, pick(3) ? 'ansible_user=root' : style.value('EXTRA')]
  const text = inventory(...written(section ? others : [...others, line], 0, style, pick))
  return section ? `${text}${[section, ...written([line], 0, style, pick)].join('\n')}\n` : text
}

/** Each line with the heading that it stands under. */
function inventoryData(text) {
  let heading = ''
  const lines = text.split('\n').filter((line) => /^\s*[^\s#]/.test(line))
  return new Set(lines.map((line) => (line[0] === '[' ? (heading = line) : `${heading} ${line}`)))
}

const inSecret = (text) =>
  'apiVersion: v1\nkind: Secret\nmetadata:\n  name: edge\nstringData:\n  install-config.yaml: |\n' +
  text
    .replace(/^(?!\{%|\{\{|  \{\{-|$)/gm, '    ')
    .replace(/(?<=indent[ (])\d+/g, (width) => String(Number(width) + 4)) +
  'type: Opaque\n'

test.each([
  { name: 'install-config.yaml', slips: CONFIG_SLIPS, write: configWith, read: configData },
  {
    name: 'secret.yaml',
    slips: CONFIG_SLIPS,
    write: (slip, style, pick) => inSecret(configWith(slip, style, pick)),
    read: (text) => configData(parse(text).stringData['install-config.yaml']),
  },
  { name: 'hosts', slips: INVENTORY_SLIPS, write: inventoryWith, read: inventoryData },
])('a fix in a templated $name changes only the intended value, however it renders', async (form: any) => {
  const { name, slips, write, read } = form
  const options = runs(250)
  const repaired = new Map(slips.map((slip) => [slip, 0]))
  const choices = fc.array(fc.noBias(fc.nat()), { minLength: 90, maxLength: 90 })
  const styles = fc.constantFrom(...Object.values(STYLES))
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.constantFrom<any>(...slips)), styles, choices, async (slip, style, numbers) => {
      let used = 0
      const before = write(slip, style, (count) => numbers[used++ % numbers.length] % count)
      const files = { [name]: before }
      const result = await check(files, { release: name === 'hosts' ? '3.11' : '4.21' })
      const after = withFixes(files, result, ({ rule }) => name === 'hosts' || rule === slip.rule)[name]
      if (after === before) return
      repaired.set(slip, Number(repaired.get(slip)) + 1)
      expect(after.match(/# note \d+/g)?.sort()).toEqual(before.match(/# note \d+/g)?.sort())
      for (const conditions of CONDITIONS) {
        const [intended, got] = [before, after].map((text) => read(render(text, { ...VARIABLES, ...conditions })))
        slip.mend(intended)
        expect(got, `${JSON.stringify(conditions)}\n${before}\nbecame\n${after}`).toEqual(intended)
      }
    }),
    { ...options, endOnFailure: true },
  )
  expect(Math.min(...(repaired.values() as any))).toBeGreaterThan(0)
})
