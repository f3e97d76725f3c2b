import { agentEntriesOf } from '../../../families/install/load/agent.ts'
import { checksHosts } from '../../../families/install/load/baremetal.ts'
import { agentHost } from '../../../families/install/rules/agent/sample.ts'
import { bareMetal } from '../../../families/install/rules/platforms/baremetal/sample.ts'
import { platformOf } from '../../../families/install/scopes.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, onlyIf, type Rule } from '../../../model/rule.ts'
import type { Row } from '../../../model/table/row.ts'
import { table, within } from '../../../model/table/table.ts'
import { byFamily } from '../interim.ts'

const aliases = { 'control-plane': 'master', controlplane: 'master', compute: 'worker' }
const roles = (arbiterReleases: string): Row => ({
  at: 'role',
  oneOfByRelease: { '4.1+': ['master', 'worker'], [arbiterReleases]: ['arbiter'] },
  aliases,
})

export default {
  id: 'host/role',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: allOf(
      table(agentEntriesOf, [roles('4.20+')]),
      onlyIf(
        checksHosts,
        table(within(platformOf('baremetal'), 'hosts.*'), [
          { ...roles('4.19+'), severity: 'warning', consequence: 'The installer will choose a role for this host.' },
        ]),
      ),
      table(within(platformOf('vsphere'), 'hosts.*'), [
        {
          at: 'role',
          required: true,
          oneOf: ['bootstrap', 'control-plane', 'compute'],
          aliases: { master: 'control-plane', worker: 'compute' },
          methods: ['ipi', 'upi'],
        },
      ]),
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "A host's role is one that its platform knows.",
  why: 'Bare metal and agent hosts are `master`, `worker` or `arbiter`, while vSphere hosts are `bootstrap`, `control-plane` or `compute`. A bare metal host with any other role is treated as having none.',
  examples: [
    mutate(agentHost(), 'master', 'control-plane'),
    mutate(bareMetal(), 'role: master', 'role: Master', { method: 'ipi' }),
  ],
})
