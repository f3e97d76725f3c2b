import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, MISREAD } from '../../scopes.ts'

export default {
  id: 'master/restart-mode',
  severity: 'error',
  yieldsTo: MISREAD,
  check: table(everyMaster, [
    {
      at: 'openshift_rolling_restart_mode',
      oneOf: ['services', 'system'],
      consequence: 'Every restart and upgrade of the masters stops on this.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_rolling_restart_mode` is `services` or `system`.',
  why: 'The playbooks that restart or upgrade the masters refuse any other mode.',
  examples: [{ wrong: 'openshift_rolling_restart_mode=service', right: 'openshift_rolling_restart_mode=services' }],
})
