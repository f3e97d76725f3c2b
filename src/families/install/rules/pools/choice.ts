import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SWITCH_WORDS } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { everyPool } from '../../scopes.ts'

export default {
  id: 'pools/choice',
  severity: 'error',
  check: table(everyPool, [
    { at: 'hyperthreading', oneOf: ['Enabled', 'Disabled'], aliases: SWITCH_WORDS },
    {
      at: 'management',
      oneOf: ['MachineAPI', 'ClusterAPI'],
      severity: 'warning',
      consequence: 'The installer ignores this value.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`hyperthreading` and `management` have one of their allowed values.',
  why:
    'Both are words with a capital letter, not switches. The installer refuses any other `hyperthreading`, and ' +
    'ignores an unknown `management`.',
  examples: [
    mutate(
      `
        compute:
        - name: worker
          hyperthreading: Enabled`,
      'Enabled',
      'enabled',
    ),
  ],
})
