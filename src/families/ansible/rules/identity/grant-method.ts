import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, MISREAD } from '../../scopes.ts'

export default {
  id: 'identity/grant-method',
  severity: 'error',
  yieldsTo: MISREAD,
  check: table(everyMaster, [
    {
      at: 'openshift_master_oauth_grant_method',
      oneOf: ['auto', 'prompt', 'deny'],
      aliases: { always: 'auto', automatic: 'auto', ask: 'prompt', never: 'deny' },
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The OAuth grant method is `auto`, `prompt` or `deny`.',
  why: 'The playbooks refuse any other method as they start on the masters.',
  examples: [
    { wrong: 'openshift_master_oauth_grant_method=Prompt', right: 'openshift_master_oauth_grant_method=prompt' },
  ],
})
