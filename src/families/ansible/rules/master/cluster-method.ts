import type { Page } from '../../../../model/page.ts'
import { onlyIf, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, hasSeveralMasters, MISREAD, TRUE } from '../../scopes.ts'
import { inventoryOf } from '../groups/sample.ts'

const METHOD = 'openshift_master_cluster_method'
const MASTERS = inventoryOf({ masters: ['master[1:3]'] })

const checkMethod = table(everyMaster, [
  {
    at: METHOD,
    required: true,
    releases: '3.1-3.6',
    fixTo: 'native',
    consequence: 'With several masters, the installer stops without it.',
  },
  { at: METHOD, oneOf: ['native', 'pacemaker'], aliases: { haproxy: 'native' } },
  {
    at: METHOD,
    noneOf: ['pacemaker'],
    releases: '3.2+',
    offers: ['native'],
    consequence: 'From 3.2 the installer stops on all but `native`.',
  },
  {
    at: METHOD,
    needs: ['openshift_master_cluster_password', 'openshift_master_cluster_vip', 'openshift_master_cluster_public_vip'],
    when: { [METHOD]: 'pacemaker' },
    releases: '3.1',
  },
  { at: METHOD, noneOf: ['pacemaker'], when: { containerized: TRUE }, releases: '3.1' },
])

export default {
  id: 'master/cluster-method',
  severity: 'error',
  releases: '3.1-3.7',
  yieldsTo: MISREAD,
  check: onlyIf(hasSeveralMasters, checkMethod),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Several masters have the cluster method `native`.',
  why:
    'The variable is optional in 3.7, and gone later. Only 3.1 can use `pacemaker`: with a password and both virtual ' +
    'addresses, and not in containers.',
  examples: [{ wrong: `${METHOD}=Native\n${MASTERS}`, right: `${METHOD}=native\n${MASTERS}` }],
})
