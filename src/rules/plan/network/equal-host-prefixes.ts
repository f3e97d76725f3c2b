import { choiceOf } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'

const podNetworksWith = (hostPrefix: number): string => `
  networking:
    clusterNetwork:
    - cidr: 10.128.0.0/14
      hostPrefix: 23
    - cidr: 10.132.0.0/14
      hostPrefix: ${hostPrefix}`

export default {
  id: 'network/equal-host-prefixes',
  severity: 'error',
  yieldsTo: ['network/host-prefix'],
  releases: '4.1+',
  check: withRefusals(({ networks: { pod, plugin } }, { report }) => {
    const prefixes = pod.known.flatMap(({ family, hostPrefix }) => (family === 4 && hostPrefix) || [])
    const [first, ...rest] = prefixes.filter((field) => !field.isUnknown)
    for (const field of rest.filter(({ number }) => number && number !== first?.number)) {
      report(field, `${field.label} is ${field.shown} here but not in the first IPv4 pod network.`, {
        refusedBy: { installer: '4.19+' },
        consequence: plugin.text === 'OVNKubernetes' ? 'Their pods cannot reach each other.' : undefined,
        help: 'Use one value for all.',
        related: { 'the first prefix length': first },
        offers:
          first?.number && field.number ? [...choiceOf(field, [first.number]), ...choiceOf(first, [field.number])] : [],
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'All IPv4 pod networks must have the same `hostPrefix`.',
  why:
    'OVN-Kubernetes cannot route between node subnets of different sizes. The installer refuses them from 4.19; ' +
    'before that this only warns.',
  symptom: 'Pods in one pod network cannot reach those in the other.',
  reports: ['https://github.com/openshift/installer/pull/9398'],
  examples: [{ wrong: podNetworksWith(24), right: podNetworksWith(23) }],
})
