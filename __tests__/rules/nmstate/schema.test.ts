import { describe, expect, test } from 'vitest'
import { INTERFACE_TYPES, MAPS, OTHER_NAMES } from '../../../src/rules/plan/nmstate/common/facts.ts'
import { isNmstateKey } from '../../../src/rules/plan/nmstate/common/keys.ts'
import { pairsIn } from '../../../src/rules/plan/nmstate/common/schema.ts'
import { object } from '../../families/manifests/objects.ts'
import { check, withFixes } from '../../support/memory.ts'
import { twins } from '../plan/twins.ts'
import { agent, bareMetal, bond, bridge, card, dns, IPI, IPV4, links, route, typed } from './documents.ts'

const isOwn = ({ rule }) => /^nmstate\/(?!default-route)|^host\/network-config/.test(rule)
const findingsIn = async (files, setting = {}) =>
  (await check(files, { release: '4.21', ...setting })).findings.filter(isOwn)
const rulesIn = async (files, setting?) => (await findingsIn(files, setting)).map(({ rule }) => rule)

twins('nmstate/key', {}, [
  [card('<<mtu|colour>>: 1500'), /^warning: `colour` is not a known key/],
  [card('ipv4: { <<|gateway: 10.0.0.1>> }'), /^error: .*Add a route/],
  [card('ipv4: { <<|dhcp4: true>> }'), /^error: .*Its key is `dhcp`/],
  [card('<<|dhcp: true>>'), /^error: .*goes under `ipv4` or `ipv6`/],
  [card('<<|miimon: 100>>'), /^error: `miimon` does not belong directly in an entry of `interfaces`/],
  [card('<<|vlan: { base-iface: eno2, id: 5 }>>'), /^error: `vlan` is only for an interface of type `vlan`/],
  [card('802.1x: { <<identity|identty>>: a }'), /^warning: .*NMState ignores it/],
  [card('ethtool: { feature: { <<rx-checksum|rx-cheksum>>: false } }'), /^error: .*`rx-checksum`/],
  [bond('mode: 1, port: [eno1], <<|ports: [eno1]>>'), /^error: `ports` is another name for `port`/],
  [bond('mode: 1, <<port|slaves>>: [eno1]'), /^error: /],
  [bond('mode: 1, <<port|slaves>>: [eno1]'), /^warning: /, { release: '4.14' }],
  [bareMetal('{ interfaces: [{ name: eno1, <<mtu|MTU>>: 1500 }] }'), /^warning: .*not be provisioned/, IPI],
])

twins('nmstate/value', {}, [
  [links('{ <<name: eno1,|>> type: ethernet }'), /^error: `name` must be set/],
  [typed('veth', "veth: { peer: '<<a|>>' }"), /^warning: `peer` must be set/],
  [card('type: <<ethernet|wifi>>'), /^warning: .*takes it for Ethernet/],
  [card('state: <<up|null>>'), /^error: `state` is empty/],
  [card("mtu: <<'9000'|jumbo>>"), /^error: .*a whole number that is not negative/],
  [card("ipv4: { dhcp: <<'no'|auto>> }"), /^error: .*`true` or `false`/],
  [card("ipv6: { token: '<<|fd00>>::1' }"), /^error: .*first 64 bits/],
  [bond('mode: <<6|7>>'), /^error: .*`balance-rr`/],
  [bond('mode: 1, port: [<<eno1|null>>]'), /^error: An entry of `port` is empty/],
  [bridge('options: { stp: { max-age: <<6|5>> } }'), /^error: .*from 6 to 40/],
  [bridge('options: { multicast-router: <<Auto|3>> }'), /^error: .*`auto`/],
  [typed('ovs-bridge', 'bridge: { options: { stp: <<true|maybe>> } }'), /^error: .*must be a map/],
  [typed('ovs-interface', 'dpdk: { devargs: a, n_rxq_desc: <<1024|1000>> }'), /^error: .*power of two/],
  [typed('ipsec', "libreswan: { right: a, ipsec-interface: <<'yes'|maybe>> }"), /^error: .*`yes` or `no`/],
  [route('destination: <<0.0.0.0/0|default>>, next-hop-interface: eno1'), /^error: .*`0.0.0.0\/0`/],
  [dns("server: [<<'fe80::1%eno1'|dns.example.com>>]"), /^error: .*an IP address/],
  [agent('<<{ interfaces: [{ name: eno1 }] }|[eno1]>>'), /^error: `networkConfig` is a list/],
])

describe('a fault is one finding, and its fix repairs it', () => {
  const address = (text) => card(`ipv4: { enabled: true, address: ${text} }`)
  test.each<any>([
    ['nmstate/key', card("macAddress: '52:54:00:aa:bb:01'")],
    ['nmstate/key', links('{ nme: eno1 }')],
    ['nmstate/key', links('{ name: bond0, link-aggregation: { mode: 1 } }')],
    ['nmstate/key', card('ipv4: { enabled: false, ipv6: { enabled: false } }')],
    ['nmstate/key', card(IPV4, 'dns-resolver: { config: { search: [a.example] }, server: [10.0.0.2] }')],
    ['nmstate/key', typed('vlan', 'id: 5, vlan: { base-iface: eno1 }')],
    ['nmstate/key', bond('mode: 4, options: { lacp-rate: fast }')],
    ['nmstate/key', route('to: 0.0.0.0/0, next-hop-interface: eno1')],
    ['nmstate/value', typed('bonding', 'link-aggregation: { mode: 1 }')],
    ['nmstate/value', bond('mode: lacp')],
    ['nmstate/value', bond('mode: 1, port: [{ name: eno1 }]')],
    ['nmstate/value', bridge('port: [eno1]')],
    ['nmstate/value', bridge('options: { stp: false }')],
    ['nmstate/value', bridge('port: [{ name: eno1, vlan: { mode: trunk, trunk-tags: [5] } }]')],
    ['nmstate/value', card('description: 100')],
    ['nmstate/value', card("ipv4: { dhcp-send-hostname: 'true' }")],
    ['nmstate/value', card("min-mtu: '68'")],
    ['nmstate/value', card(IPV4, 'routes: [{ destination: 0.0.0.0/0, next-hop-interface: eno1 }]')],
    ['nmstate/value', card(IPV4, 'hostname: node-0')],
    ['nmstate/value', dns("server: '10.0.0.2, 10.0.0.3'")],
    ['nmstate/value', dns('options: [ndots=2]')],
    ['nmstate/value', address('{ ip: 10.0.0.10, prefix-length: 24 }')],
    ['host/network-config', address('[10.0.0.10/24]')],
    ['host/network-config', address('[{ ip: 10.0.0.10/24 }]')],
    ['host/network-config', address('[{ ip: 10.0.0.10, prefix: 24 }]')],
    ['host/network-config', address('[{ ip: 10.0.0.10 }], prefix-length: 24')],
    ['host/network-config', address('[{ ip: 10.0.0.10, prefix-length: 255.255.255.0 }]')],
    ['nmstate/address', route('destination: 0.0.0.0/0, next-hop-interface: eno1', 'ipv4: { dhcp: true }')],
    ['nmstate/address', dns('server: [10.0.0.2]', 'ipv4: { dhcp: true }')],
  ])('%s (%#)', async (rule, files) => {
    const result = await check(files, { release: '4.21' })
    expect(result.findings.filter(isOwn).map((finding) => finding.rule)).toEqual([rule])
    expect(await findingsIn(withFixes(files, result, isOwn))).toEqual([])
  })

  test('an IPv6 address under `ipv4` is not blamed beside its prefix length', async () => {
    const findings = await findingsIn(address("[{ ip: 'fd00::1', prefix-length: 64 }]"))
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('goes under `ipv6`')])
  })

  test('what the installer refuses on bare metal is not reported again', async () => {
    const jumbo = bareMetal('{ interfaces: [{ name: eno1, mtu: jumbo }] }')
    expect(await rulesIn(jumbo, IPI)).toEqual(['host/network-config'])
    expect(await rulesIn(jumbo, { ...IPI, release: '4.19' })).toEqual(['nmstate/value'])
    expect(await rulesIn(bareMetal('text'), IPI)).toEqual(['host/network-config'])
  })
})

test.each<any>([
  ['later keys', card('alt-names: [{ name: uplink }], ipv4: { forwarding: true }')],
  ['an interface to be removed', card('state: absent, colour: red')],
  ['an interface to be left alone', links('{ name: b, type: bond, state: ignore }, { name: eno1 }')],
  ['a type from a template', typed("'{{ kind }}'", 'link-aggregation: { mode: 1 }, vlan: {}')],
  ['a key from a template', links("{ '{{ key }}': eno1 }")],
  ['values from a template', card("mtu: '{{ mtu }}', state: '{{ state }}', ipv4: '{{ ipv4 }}'")],
  [
    'a switch from a template',
    route('destination: 0.0.0.0/0, next-hop-interface: eno1', "ipv4: { enabled: '{{ on }}' }"),
  ],
  ['addresses from a template', dns('server: [10.0.0.2]', "ipv4: { enabled: true, address: '{{ addresses }}' }")],
  ['a name from a template', links("{ name: '{{ bond }}' }, { name: v, type: vlan, vlan: { base-iface: b, id: 1 } }")],
  ['placeholders', bond('mode: <bond_mode>, port: [<nic>, <nic>]')],
])('nothing is said of %s', async (_, files) => {
  expect(await findingsIn(files)).toEqual([])
})

test('a key of MACsec is not shown', async () => {
  const section = 'base-iface: eno1, encrypt: true, send-sci: true, port: 0, validation: strict'
  const findings = await findingsIn(typed('macsec', `macsec: { ${section}, mka-cak: 918273645546, mka-ckn: ab }`))
  expect(findings.map(({ message }) => message)).toEqual([expect.stringMatching(/^`mka-cak` is `\*\*\*`/)])
})

describe('a misspelt `prefix-length`', () => {
  const withComment = (comment) => ({
    'network.yaml': object(
      'NMStateConfig',
      'config:',
      '  interfaces:',
      '  - name: eno1',
      '    ipv4:',
      '      enabled: true',
      '      address:',
      `      # ${comment}`,
      '      - ip: 10.0.0.10',
      '        prefix_length: 24',
    ),
  })

  test('is reported on its own line', async () => {
    const files = withComment('The first')
    const lines = files['network.yaml'].split('\n')
    expect((await findingsIn(files)).map(({ line }) => lines[line - 1]?.trim())).toEqual(['prefix_length: 24'])
  })

  test('is silenced by a comment on its entry', async () => {
    expect(await findingsIn(withComment('shiftlint-ignore host/network-config: a script renames it'))).toEqual([])
  })
})

test('every map of the facts is used, and every other name is one for a key', () => {
  const text = [...Object.values(MAPS), ...Object.values(INTERFACE_TYPES)].join(' ')
  const used = new Set(text.match(/(?<=[:[+])[\w.-]+/g))
  expect(Object.keys(MAPS).filter((name) => !used.has(name))).toEqual(['document'])
  expect(pairsIn(OTHER_NAMES).filter(([key]) => !isNmstateKey(key))).toEqual([])
})
