import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { edgePools, settingsIn } from '../../../load/machines.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { newVpcOf } from './common/conditions.ts'

const SMALLEST_SUBNET = 28

/** The least number of zones that get subnets. A pool that names none uses every zone of the region. */
function zoneCountOf(cluster: InstallCluster): number {
  const edge = new Set(edgePools(cluster))
  const lists = cluster.pools
    .filter((pool) => !edge.has(pool))
    .map((pool) => settingsIn(cluster, pool, 'aws').child('zones'))
  const named = new Set(lists.flatMap(({ children }) => children.flatMap(({ text }) => text ?? [])))
  const inRegion = (cluster.platform.child('region').text ?? 'us-west-1') === 'us-west-1' ? 2 : 3
  return Math.max(named.size, lists.some(({ isUnset }) => isUnset) ? inRegion : 1)
}

function bitsFor(parts: number): number {
  return Math.ceil(Math.log2(parts))
}

/** How much longer the prefix of the smallest subnet is than that of the VPC. */
function subnetBitsOf(cluster: InstallCluster, zones: number): Record<'4.1-4.15' | '4.16+', number> {
  // From 4.16 each zone gets a private block, one stays free, and the public subnets share another.
  const blocks = zones + 1 + Math.min(edgePools(cluster).length, 1)
  const isPublic = cluster.config.child('publish').text === 'External'
  return { '4.1-4.15': 1 + bitsFor(zones), '4.16+': isPublic ? bitsFor(blocks + 1) + bitsFor(zones) : bitsFor(blocks) }
}

export default {
  id: 'aws/subnet-size',
  severity: 'warning',
  methods: ['ipi'],
  yieldsTo: ['aws/vpc-size'],
  check(cluster, { report, target }) {
    const network = newVpcOf(cluster)
    if (!network) return
    const fits = (bits: number): boolean => network.prefix + bits <= SMALLEST_SUBNET
    const bitsByRelease = subnetBitsOf(cluster, zoneCountOf(cluster))
    const bits = Object.values(bitsByRelease).every(fits) ? undefined : target.pick(bitsByRelease)
    if (bits === undefined || fits(bits)) return
    report(network.field, `Split over the zones, ${network.field.shown} gives subnets below a /${SMALLEST_SUBNET}.`, {
      consequence: 'AWS cannot make them.',
      help: `Use at least a /${SMALLEST_SUBNET - bits}, or name fewer \`zones\` in each pool.`,
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The machine network of a new VPC is large enough to be split over its zones.',
  why:
    'The installer cuts a private and a public subnet for each zone, and AWS has none below a /28. From 4.16 the ' +
    'public ones share a single block, so a /24 is too small for three zones. A region is taken to have three ' +
    '(`us-west-1` two); one with more needs a larger network still.',
  symptom: 'Creating a subnet fails with `InvalidSubnet.Range`.',
  reports: ['https://github.com/openshift/installer/issues/9496'],
  examples: [
    mutate(`\n        networking:\n          machineNetwork: [{ cidr: 10.0.0.0/16 }]${onCloud('aws')}`, '/16', '/24', {
      method: 'ipi',
    }),
  ],
})
