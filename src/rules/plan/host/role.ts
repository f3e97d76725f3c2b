import { mutate } from '../../../model/example.ts'
import type { Host } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, type Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'
import { forHosts, hostTable } from './common/lists.ts'
import { agentHost, bareMetal } from './sample.ts'

const aliases = { 'control-plane': 'master', controlplane: 'master', compute: 'worker' }
const roleOf = ({ role }: Host): Field => role

export default {
  id: 'host/role',
  severity: 'error',
  widens: 'names',
  releases: '4.1+',
  check: allOf(
    forHosts(
      ['discovered'],
      hostTable(roleOf, [
        {
          at: '',
          oneOfByRelease: { '4.1+': ['master', 'worker'], '4.20+': ['arbiter'] },
          aliases,
          refusedBy: { agent: 'all' },
          consequence: 'The host will not get this role.',
        },
      ]),
    ),
    forHosts(
      ['provisioned'],
      hostTable(roleOf, [
        {
          at: '',
          oneOfByRelease: { '4.1+': ['master', 'worker'], '4.19+': ['arbiter'] },
          aliases,
          severity: 'warning',
          consequence: 'The installer will choose a role for this host.',
        },
      ]),
    ),
    forHosts(
      ['cloned'],
      hostTable(roleOf, [
        {
          at: '',
          required: true,
          oneOf: ['bootstrap', 'control-plane', 'compute'],
          aliases: { master: 'control-plane', worker: 'compute' },
          refusedBy: { installer: 'all' },
        },
      ]),
    ),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "A host's role is one that its platform knows.",
  why:
    'Bare metal and agent hosts are `master`, `worker` or `arbiter`, while vSphere hosts are `bootstrap`, ' +
    '`control-plane` or `compute`. A bare metal host with any other role is treated as having none.',
  examples: [
    mutate(agentHost(), 'master', 'control-plane'),
    mutate(bareMetal(), 'role: master', 'role: Master', { method: 'ipi' }),
  ],
})
