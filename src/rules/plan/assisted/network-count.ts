import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { repeatsIn } from '../../../support/grouping.ts'
import { mayKnowOfLoadBalancer, whereAssisted } from './common/service.ts'
import { agentCluster } from './sample.ts'

export default {
  id: 'assisted/network-count',
  severity: 'error',
  releases: '4.1+',
  check: whereAssisted((plan, { report, target }) => {
    const { machine, service, pod } = plan.networks
    const isDualStack = [machine, service, pod].some(({ families }) => families.length > 1)
    if (isDualStack && machine.list.isUnset && !plan.mayHaveOwnLoadBalancer) {
      report(machine.list, `A dual-stack cluster must set ${machine.list.label}.`, { refusedBy: { assisted: 'all' } })
    }
    for (const { role, known } of [machine, pod]) {
      for (const [{ family, field }, first] of repeatsIn(known, (network) => `IPv${network.family}`)) {
        const isSingleStackMachine = role === 'machine' && !isDualStack
        if (isSingleStackMachine && mayKnowOfLoadBalancer(plan, target)) break
        report(field, `${field.shown} is a second IPv${family} ${role} network.`, {
          refusedBy: { assisted: isSingleStackMachine ? '4.13+' : 'all' },
          help: 'Keep one of each IP family.',
          related: { [`the first ${role} network`]: first.field },
        })
      }
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The assisted service takes one machine network and one pod network of each IP family.',
  why:
    'Other methods take several. A hub allows more machine networks on a single stack behind a `UserManaged` load ' +
    'balancer, but the agent-based installer does not pass that setting on. Only a single stack may leave them out.',
  symptom:
    'The service reports `Single-stack cluster cannot contain multiple Machine Networks`, or `A mismatch between the ' +
    'number of Cluster and Service networks`.',
  examples: [
    mutate(
      agentCluster('networking: { machineNetwork: [{ cidr: 10.0.0.0/24 }] }'),
      '/24 }',
      '/24 }, { cidr: 10.0.1.0/24 }',
    ),
  ],
})
