import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstMaster, NOT_TRUE, TRUE } from '../../scopes.ts'
import { signOfProvisioning } from './common/signs.ts'

export default {
  id: 'provisioning/openstack-network',
  severity: 'error',
  releases: '3.8+',
  check: table(firstMaster, [
    {
      at: 'openshift_openstack_use_vm_load_balancer',
      when: (vars) =>
        ['vm', 'lbaas'].every((kind) => TRUE(vars.child(`openshift_openstack_use_${kind}_load_balancer`))),
      forbidden: true,
      releases: '3.10+',
      consequence: 'LBaaS is switched on too, so provisioning stops.',
      help: 'Choose one kind of load balancer.',
    },
    {
      at: 'openshift_use_kuryr',
      when: (vars, cluster) => TRUE(vars.child('openshift_use_kuryr')) && !!signOfProvisioning(cluster, 'openstack'),
      needsDefined: 'kuryr_openstack_public_net_id',
      releases: '3.10+',
    },
    { at: 'openstack_private_data_network_name', excludes: 'openshift_openstack_provider_network_name' },
    { at: 'openstack_private_data_network_name', when: { openshift_use_flannel: NOT_TRUE }, forbidden: true },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The network settings for OpenStack provisioning agree with each other.',
  why:
    'The playbooks refuse two kinds of load balancer at once, Kuryr without a public network, and a private data ' +
    'network without Flannel or beside a provider network.',
  examples: [
    {
      wrong: `
        openshift_openstack_use_lbaas_load_balancer=True
        openshift_openstack_use_vm_load_balancer=True`,
      right: 'openshift_openstack_use_lbaas_load_balancer=True',
    },
  ],
})
