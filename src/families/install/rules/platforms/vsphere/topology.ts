import { patternFormat } from '../../../../../formats/format.ts'
import { DASHED_UUID } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Check, type Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { checksFailureDomains, needsClusterAndNetwork } from './common/conditions.ts'
import { writtenDomainsOf } from './common/scopes.ts'
import { vsphere } from './sample.ts'

const TAG = patternFormat(
  new RegExp(`^urn:vmomi:InventoryServiceTag:${DASHED_UUID}:[^:]+$`),
  'a tag ID of the form `urn:vmomi:InventoryServiceTag:<UUID>:GLOBAL`',
)

const FLAT_KEYS = ['vCenter', 'datacenter', 'defaultDatastore', 'cluster', 'network']

const hasNoDomains = (section: Field): boolean => {
  const domains = section.child('failureDomains')
  return domains.count !== undefined && !domains.children.some((domain) => domain.isWritten)
}
const isFlat = (section: Field): boolean =>
  hasNoDomains(section) && FLAT_KEYS.some((key) => !section.child(key).isUnset)
const isModern = (_domain: Field, { platform }: InstallCluster): boolean => needsClusterAndNetwork(platform)
const lacksAnyTopology = (section: Field): boolean => hasNoDomains(section) && !isFlat(section)

/** A file with `vcenters` alone is too new for 4.12, which the rule on credentials says once. */
const usesFlatKeys = (section: Field): boolean => !section.child('vCenter').isUnset || section.child('vcenters').isUnset

const checkFlatKeys = table(platformOf('vsphere'), [
  { at: 'defaultDatastore', required: true, when: usesFlatKeys, releases: '4.1-4.12' },
  { at: ['cluster', 'network'], required: true, when: usesFlatKeys, releases: '4.5-4.12', methods: ['ipi'] },
  { at: 'defaultDatastore', required: true, when: isFlat, releases: '4.13+' },
  {
    at: 'datacenter',
    required: true,
    when: (section) => isFlat(section) && section.child('vcenters').isWritten,
    releases: '4.13+',
  },
  {
    at: 'cluster',
    required: true,
    when: (section) => isFlat(section) && needsClusterAndNetwork(section),
    releases: '4.13+',
  },
])

const checkAnyTopology: Check<InstallCluster> = (cluster, { report, target }) => {
  for (const section of platformOf('vsphere')(cluster).filter(lacksAnyTopology)) {
    if (!target.isRelease('4.13+')) return
    report(section, 'There are no `failureDomains`, which say where in vSphere the machines go.', {
      consequence: INSTALLER_STOPS,
    })
  }
}

const checkDomains = table(writtenDomainsOf, [
  { at: ['topology.datacenter', 'topology.datastore'], required: true, releases: '4.13+' },
  { at: ['topology.computeCluster', 'topology.networks'], required: true, when: isModern, releases: '4.13+' },
  { at: 'topology.networks', required: true, when: { '/platform.vsphere.network': UNSET }, releases: '4.12' },
  { at: 'topology.networks', maxItems: 1, releases: '4.16-4.17' },
  { at: 'topology.networks', maxItems: 10, releases: '4.19+' },
  { at: 'topology.tagIDs', maxItems: 10 },
  { at: 'topology.tagIDs.*', required: true, format: TAG },
  { at: 'topology.template', excludes: '/platform.vsphere.clusterOSImage', refusedIn: '4.21+' },
])

export default {
  id: 'vsphere/topology',
  severity: 'error',
  check: allOf(
    onlyIf((_, target) => !target.isMethod('agent'), allOf(checkFlatKeys, checkAnyTopology)),
    onlyIf(checksFailureDomains, checkDomains),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The file says in which datacenter, cluster, datastore and network the machines go.',
  why:
    'From 4.13 these are the `topology` of a failure domain; before, they are keys of the `vsphere` section. ' +
    'User-provisioned machines need no cluster or network in the older form.',
  examples: [mutate(vsphere(), '[machines]', '[]')],
})
