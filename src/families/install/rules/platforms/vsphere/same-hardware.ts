import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { repeatsIn } from '../../../../../support/grouping.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { writtenDomainsOf } from './common/scopes.ts'
import { vsphere } from './sample.ts'

const PLACE = ['server', 'topology.datacenter', 'topology.computeCluster', 'topology.hostGroup', 'topology.datastore']

function hardwareOf(domain: Field): string | undefined {
  const parts = PLACE.map((path) => domain.get(path))
  const isKnown = parts.every(({ isUnknown }) => !isUnknown) && domain.get('topology.computeCluster').isSet
  return isKnown ? JSON.stringify(parts.map(({ text }) => text)) : undefined
}

export default {
  id: 'vsphere/same-hardware',
  severity: 'warning',
  releases: '4.12+',
  check(cluster, { report }) {
    for (const [domain, first] of repeatsIn(writtenDomainsOf(cluster), hardwareOf)) {
      const field = domain.get('topology.computeCluster')
      report(field, `Two failure domains use the same hosts and datastore of ${field.shown}.`, {
        consequence: 'Machines that are spread over them still fail together.',
        help: 'Give each its own compute cluster or host group.',
        related: { 'the first use': first.get('topology.computeCluster') },
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Two failure domains should not stand for the same hosts and datastore.',
  why: 'The installer accepts a copy in which only the name and zone were changed, though it adds no resilience.',
  reports: ['https://github.com/openshift/installer/pull/10563'],
  examples: [
    mutate(
      vsphere(
        '  - name: east-b',
        '    region: east',
        '    zone: b',
        '    server: vcsa.example.com',
        '    topology:',
        '      datacenter: dc1',
        '      computeCluster: /dc1/host/cluster2',
        '      datastore: /dc1/datastore/ssd',
        '      networks: [machines]',
      ),
      'cluster2',
      'cluster1',
    ),
  ],
})
