import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { groupBy, repeatsIn } from '../../../../../support/grouping.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { checksFailureDomains } from './common/conditions.ts'
import { writtenDomainsOf } from './common/scopes.ts'
import { vsphere } from './sample.ts'

function placeOf(domain: Field): string | undefined {
  const names = [domain.child('region').text, domain.child('zone').text]
  return names.includes(undefined) ? undefined : JSON.stringify(names)
}

const checkZonesDiffer: Check<InstallCluster> = (cluster, { report, target }) => {
  const domains = writtenDomainsOf(cluster)
  const byZone = groupBy(domains, (each) => each.child('zone').text)
  for (const [domain, first] of repeatsIn(domains, placeOf)) {
    const [zone, region] = [domain.child('zone'), domain.child('region')]
    // The installer remembers only the first region in which it meets a zone.
    const isNoticed = byZone.get(zone.text)?.[0] === first
    report(zone, `Two failure domains have the zone ${zone.shown} in the region ${region.shown}.`, {
      consequence: 'The cluster cannot tell them apart.',
      help: 'Give each its own zone.',
      related: { 'the first use': first.child('zone') },
      severity: isNoticed && target.isRelease('4.20+') ? 'error' : 'warning',
    })
  }
}

export default {
  id: 'vsphere/failure-domain',
  severity: 'error',
  releases: '4.12+',
  check: onlyIf(
    checksFailureDomains,
    allOf(
      table(platformOf('vsphere'), [
        { at: 'failureDomains.*.name', unique: true, refusedIn: '4.15+' },
        { at: 'vcenters', needs: 'failureDomains', releases: '4.12' },
      ]),
      table(writtenDomainsOf, [
        { at: ['name', 'region', 'zone'], required: true },
        { at: 'server', required: true, releases: '4.13+' },
        { at: 'regionType', noneOf: ['HostGroup'], needs: 'zoneType' },
        { at: 'zoneType', needs: 'regionType' },
        { at: 'zoneType', oneOf: ['HostGroup'], when: { regionType: 'ComputeCluster' } },
        { at: 'topology.hostGroup', required: true, when: { zoneType: 'HostGroup' } },
        { at: ['regionType', 'zoneType'], oneOf: ['Datacenter', 'ComputeCluster', 'HostGroup'], severity: 'warning' },
      ]),
      checkZonesDiffer,
    ),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A failure domain has its own name, a region, a zone and a server.',
  why:
    'Pools choose failure domains by name, and nodes are labelled with the region and zone. A region is a datacenter ' +
    'with clusters as zones, or a cluster with host groups as zones.',
  examples: [mutate(vsphere(), 'region: east', "region: ''")],
})
