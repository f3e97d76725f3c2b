import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isMaster } from '../../load/groups.ts'
import { inventoryOf } from './sample.ts'

export default {
  id: 'groups/load-balancer-on-master',
  severity: 'error',
  check(cluster, { target, report }) {
    for (const { name, at, vars } of cluster.group('lb').hosts.filter(isMaster)) {
      if (!vars.child('openshift_loadbalancer_frontends').isAbsent && target.isRelease('3.10+')) continue
      report(at, `${quote(name)} is both a master and a load balancer.`, {
        consequence: 'HAProxy and the API need the same port, so one of them will not start.',
        help: 'Give `lb` a host of its own, or leave the group empty.',
        subject: name,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'No host is in both `lb` and `masters`.',
  why:
    'HAProxy listens on the port of the API, and so does the master. From 3.10 `openshift_loadbalancer_frontends` ' +
    'can move HAProxy; before, the playbooks overrule it.',
  symptom: 'The master service does not start, because HAProxy already listens on port 8443.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/6680',
    'https://github.com/openshift/openshift-ansible/issues/2180',
  ],
  examples: [{ wrong: inventoryOf({ lb: ['master1'] }), right: inventoryOf({ lb: ['lb1'] }) }],
})
