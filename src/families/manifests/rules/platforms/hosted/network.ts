import { CIDR, contains, IP_ADDRESS, overlaps, parseAddress, parseCidr } from '../../../../../formats/address.ts'
import type { Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import { describeNetwork, networkIn, type Network } from '../../../../../model/network.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import { not } from '../../../../../model/table/row.ts'
import { quote } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { forObjects, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { NEVER_VALID, strategyOf } from './common/cluster.ts'
import { services } from './sample.ts'

const OPERATOR = 'operatorConfiguration.clusterNetworkOperator'
const OVN = `${OPERATOR}.ovnKubernetesConfig`
const LISTS = [
  ['pod', 'clusterNetwork'],
  ['service', 'serviceNetwork'],
  ['machine', 'machineNetwork'],
] as const
const DEFAULT_ADDRESSES = { 4: '172.20.0.1', 6: 'fd00::1' } as const

const internalSubnets = (family: 4 | 6): string[] =>
  [`ipv${family}.internalJoinSubnet`, `ipv${family}.internalTransitSwitchSubnet`, `v${family}InternalSubnet`].map(
    (key) => `${OVN}.${key}`,
  )

function subnetFormat(family: 4 | 6, longest: number): Format {
  return {
    expected: `an IPv${family} network with a prefix of at most ${longest}${family === 4 ? ', outside 0.0.0.0/8' : ''}`,
    test(text) {
      const cidr = parseCidr(text)
      return cidr?.family === family && cidr.prefix <= longest && !text.startsWith('0.')
    },
  }
}

const checkSettings = specTable('', [
  { at: 'networking.apiServer.allowedCIDRBlocks.*', format: CIDR },
  // On other platforms the rules on overlaps and CIDRs go further.
  {
    at: LISTS.map(([, key]) => `networking.${key}.*.cidr`),
    format: CIDR,
    unique: true,
    when: { 'platform.type': 'IBMCloud' },
  },
  { at: 'networking.apiServer.advertiseAddress', format: IP_ADDRESS, ...NEVER_VALID },
  {
    at: 'networking.networkType',
    noneOf: ['OpenShiftSDN'],
    when: (spec) => not('PowerVS')(spec.get('platform.type')),
    releases: '4.11+',
    fixTo: 'OVNKubernetes',
    ...NEVER_VALID,
  },
  { at: 'networking.networkType', oneOf: ['Other'], when: { 'networking.allocateNodeCIDRs': 'Enabled' } },
  { at: 'networking.networkType', oneOf: ['Other'], when: { [`${OPERATOR}.disableMultiNetwork`]: true } },
  { at: OVN, forbidden: true, when: { 'networking.networkType': not('OVNKubernetes') } },
  { at: internalSubnets(4), format: subnetFormat(4, 30) },
  { at: internalSubnets(6), format: subnetFormat(6, 125) },
])

function networksOf(spec: Field, pattern: string): Network[] {
  return LISTS.flatMap(([role, key]) =>
    spec.existing(`networking.${key}.${pattern}.cidr`).flatMap((cidr) => networkIn(cidr, role)),
  )
}

/** HyperShift looks at the first range of each list. */
function checkAdvertiseAddress(spec: Field, { report }: Context): void {
  const [stated, firsts] = [spec.get('networking.apiServer.advertiseAddress'), networksOf(spec, '0')]
  const [pod] = firsts
  const text = stated.isUnset && pod?.role === 'pod' ? DEFAULT_ADDRESSES[pod.family] : stated.text
  const address = parseAddress(text)
  if (!text || !address) return
  const which = `the API's ${stated.isUnset ? 'default ' : ''}advertise address ${quote(text)}`
  for (const network of firsts) {
    const isForeign = network.family !== address.family
    if (!isForeign && !contains(network, address)) continue
    const relation = isForeign ? 'is of another IP family than' : 'holds'
    const [field, subject] = network.field.isWritten ? [network.field, 'advertise address'] : [stated, network.role]
    report(field, `The first range is ${describeNetwork(network)}, which ${relation} ${which}.`, {
      ...NEVER_VALID,
      related: { 'the advertise address': stated.isWritten ? stated : undefined },
      subject,
    })
  }
}

function checkNodePort(spec: Field, { report }: Context): void {
  const block = strategyOf(spec, 'APIServer')?.child('nodePort')
  if (!block?.isPresent) return
  const [field, port, range] = [
    block.child('address'),
    block.child('port'),
    spec.get('configuration.network.serviceNodePortRange'),
  ]
  const address = parseAddress(field.text)
  const holder = networksOf(spec, '*').find(
    (network) => address && network.role === 'service' && contains(network, address),
  )
  if (holder)
    report(field, `${field.shown} lies in ${describeNetwork(holder)}.`, {
      ...NEVER_VALID,
      related: { 'the service network': holder.field },
    })
  const [least = NaN, most = NaN] = (range.isUnset ? '30000-32767' : (range.text ?? '-'))
    .split('-')
    .map((bound) => Number.parseInt(bound))
  if (port.number && (port.number < least || port.number > most))
    report(port, `${port.label} is ${port.shown}, but node ports go from ${least} to ${most}.`, NEVER_VALID)
}

function checkInternalSubnets(spec: Field, { report }: Context): void {
  const earlier = networksOf(spec, '*').map((cidr) => ({ cidr, what: describeNetwork(cidr) }))
  const paths = [...internalSubnets(4), ...internalSubnets(6)]
  for (const cidr of paths.flatMap((path) => networkIn(spec.get(path), 'join'))) {
    const other = earlier.find((each) => overlaps(each.cidr, cidr))
    if (other)
      report(cidr.field, `${cidr.field.shown} overlaps ${other.what}.`, {
        ...NEVER_VALID,
        related: { 'the other range': other.cidr.field },
        subject: 'overlap',
      })
    earlier.push({ cidr, what: cidr.field.label })
  }
}

function checkAddresses({ spec }: ManifestObject, context: Context): void {
  if (!not('IBMCloud')(spec.get('platform.type'))) return
  for (const check of [checkAdvertiseAddress, checkNodePort, checkInternalSubnets]) check(spec, context)
}

export default {
  id: 'hosted/network',
  severity: 'error',
  check: forObjects('HostedCluster', checkSettings, checkAddresses),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The networks of a HostedCluster leave room for its API, and suit its network plug-in.',
  why:
    'Nodes reach the API at an advertise address, 172.20.0.1 or fd00::1 by default, which the first range of each ' +
    "list shares a family with and does not hold. The API's node port is in the range of node ports, and its address " +
    'outside the service network. OpenShiftSDN is only for Power VS.',
  reports: ['https://github.com/openshift/hypershift/pull/3067'],
  examples: [
    mutate(specOf('hosted-cluster', 'networking: { serviceNetwork: [{ cidr: 172.31.0.0/16 }] }'), '172.31', '172.20'),
    mutate(services('{ type: NodePort, nodePort: { address: 192.168.40.9, port: 30443 } }'), '30443', '6443'),
    mutate(services('{ type: NodePort, nodePort: { address: 192.168.40.9 } }'), '192.168.40', '172.31.0'),
    mutate(specOf('hosted-cluster', 'networking: { networkType: OVNKubernetes }'), 'OVNKubernetes', 'OpenShiftSDN'),
  ],
})
