import { patternFormat } from '../../../../formats/format.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { repeatsIn } from '../../../../support/grouping.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { nodeCountsOf } from '../../plan/site.ts'
import { forObjects, forSites, siteTable } from '../common/objects.ts'
import { siteConfig } from '../common/sample.ts'

const checkCluster = siteTable('', [
  { at: 'clusterName', required: true },
  {
    at: 'clusterImageSetNameRef',
    required: true,
    when: (_, { main }) => main.spec.child('clusterImageSetNameRef').isUnset,
    help: 'Set it here, or under `spec` for all the clusters of the file.',
  },
  { at: 'cpuPartitioningMode', oneOf: ['None', 'AllNodes'] },
  { at: 'nodes.*.ironicInspect', oneOf: ['enabled', 'disabled'], aliases: { true: 'enabled', false: 'disabled' } },
  {
    at: 'nodes.*.diskPartition',
    forbidden: true,
    when: (_, cluster) => (nodeCountsOf(cluster)?.master ?? 0) > 1,
    refusedIn: '4.14+',
    consequence: 'From 4.14 the generator refuses the SiteConfig.',
    help: 'It is for single-node clusters. Use an Ignition override.',
  },
])

const startsFromNone = ({ text }: Field): boolean => text?.toLowerCase() === 'exclude'
const startsFromAll = ({ text, isUnset }: Field): boolean => isUnset || text?.toLowerCase() === 'include'

const checkFilter = siteTable('extraManifests.filter', [
  { at: 'inclusionDefault', oneOf: ['include', 'exclude'], ignoreCase: true },
  { at: 'exclude', forbidden: true, when: { inclusionDefault: startsFromNone } },
  { at: 'include', forbidden: true, when: { inclusionDefault: startsFromAll } },
])

const checkPartitions = siteTable('nodes.*.diskPartition.*.partitions.*', [
  { at: 'start', required: true, min: 25000 },
  { at: 'size', required: true, min: 1 },
  { at: 'mount_point', required: true, format: patternFormat(/^\//, 'an absolute path') },
])

const checkNames = forObjects('SiteConfig', ({ spec }, { report }) => {
  for (const [repeat, first] of repeatsIn(spec.existing('clusters.*.clusterName'), ({ text }) => text))
    report(repeat, `Two clusters of this SiteConfig are named ${repeat.shown}.`, {
      related: { 'the first use': first },
    })
})

export default {
  id: 'site/generator',
  severity: 'error',
  check: allOf(forSites('SiteConfig', checkCluster, checkFilter, checkPartitions), checkNames),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A SiteConfig must pass the checks that its generator makes by hand.',
  why:
    'Each cluster has a name of its own and an image set. `cpuPartitioningMode`, `ironicInspect` and ' +
    '`inclusionDefault` take fixed words, a filter has only the list that goes against its default, and disk ' +
    'partitions are for single nodes.',
  symptom: 'The generator prints the error among its output and exits with 0, so the cluster is just not there.',
  examples: [
    mutate(siteConfig('ironicInspect: disabled'), 'disabled', 'Disabled'),
    mutate(
      siteConfig('diskPartition: [{ partitions: [{ mount_point: /var/log, size: 9000, start: 25000 }] }]'),
      '25000',
      '250',
    ),
  ],
})
