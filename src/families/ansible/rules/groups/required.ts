import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEmptyGroup } from '../../load/groups.ts'
import { addingChild } from '../../membership.ts'
import { NOT_TRUE } from '../../scopes.ts'
import { inventoryOf } from './sample.ts'

/** With no hosts at all, a dynamic inventory or a provisioning playbook supplies them. */
function isEmpty(cluster: AnsibleCluster, name: string): boolean {
  return isEmptyGroup(cluster.group(name)) && cluster.hosts.length > 0
}

function reportEmpty(cluster: AnsibleCluster, name: string, consequence: string, { report }: Context): void {
  const similar = nearest(name, new Set(cluster.hosts.flatMap(({ groups }) => [...groups])))
  report(cluster.group(similar ?? name).at, `The group \`${name}\` has no hosts.`, {
    consequence,
    help: similar && `The playbooks do not read the group ${quote(similar)}, so rename it.`,
    subject: name,
    offers:
      name === 'etcd' && !similar
        ? [{ ...addingChild(cluster, name, 'masters'), title: 'Run etcd on the masters' }]
        : [],
  })
}

function needsEtcd({ vars }: AnsibleCluster, target: Target): boolean {
  if (target.isRelease('3.10+')) return true
  if (!NOT_TRUE(vars.child('openshift_node_bootstrap'))) return false
  return target.isRelease(NOT_TRUE(vars.child('openshift_master_unsupported_embedded_etcd')) ? '3.7+' : '3.8+')
}

export default {
  id: 'groups/required',
  severity: 'error',
  check(cluster, context) {
    if (isEmpty(cluster, 'masters')) reportEmpty(cluster, 'masters', 'There is no control plane to install.', context)
    if (isEmpty(cluster, 'etcd') && needsEtcd(cluster, context.target)) {
      reportEmpty(cluster, 'etcd', 'The install fails: from 3.7 a master no longer embeds etcd.', context)
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The group `masters` has a host, and from 3.7 so has `etcd`.',
  why:
    'Most of the install runs on the first master. Up to 3.6 a single master may embed etcd. An inventory with no ' +
    'hosts at all is taken to be filled in by a script.',
  symptom: 'Without an etcd host, 3.7 to 3.9 stop with `Running etcd as an embedded service is no longer supported`.',
  reports: ['https://github.com/gshipley/installcentos/issues/6'],
  examples: [{ wrong: inventoryOf({ etcd: [] }), right: inventoryOf({}) }],
})
