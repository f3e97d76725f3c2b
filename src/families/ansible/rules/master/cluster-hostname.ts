import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { groupToConfigure, hasSeveralMasters } from '../../scopes.ts'
import { inventoryOf } from '../groups/sample.ts'

const NAME = 'openshift_master_cluster_hostname'
const MASTERS = inventoryOf({ masters: ['master[1:3]'] })

export default {
  id: 'master/cluster-hostname',
  severity: 'warning',
  check(cluster, { target, report }) {
    const name = cluster.vars.child(NAME)
    if (!name.isUnset || !hasSeveralMasters(cluster)) return
    const stops = groupToConfigure(cluster, 'masters').hosts.length > 1 && target.isRelease('3.11.155+')

    report(name.isPresent ? name : cluster.group('masters').at, `There are several masters but no \`${NAME}\`.`, {
      consequence: stops ? INSTALLER_STOPS : 'Nodes call only the first master.',
      help: 'Set it to the internal name of the load balancer.',
      severity: stops ? 'error' : 'warning',
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: `Several masters have \`${NAME}\`.`,
  why:
    'It names the load balancer for the nodes. Without it they all call the first master, and lose the API when that ' +
    'is down. From 3.11.155 the playbooks stop, so it is an error there.',
  symptom: 'Nodes call the first master and not the load balancer, and become `NotReady` when that master is down.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/1543'],
  examples: [{ wrong: `${NAME}=\n${MASTERS}`, right: `${NAME}=api.example.com\n${MASTERS}` }],
})
