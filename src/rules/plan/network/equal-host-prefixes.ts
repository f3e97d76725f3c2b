import { hostPrefixOf, networksOf, pluginOf } from '../../../families/install/load/networks.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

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
  check: byFamily({
    install(cluster, { report, target }) {
      const ipv4 = networksOf(cluster).pod.known.filter(({ family }) => family === 4)
      const [first, ...rest] = ipv4.map(hostPrefixOf).filter((field) => !field.isUnknown)
      for (const field of rest.filter(({ number }) => number && number !== first!.number)) {
        const isRefused = target.isRelease('4.19+')
        if (!isRefused && pluginOf(cluster).text !== 'OVNKubernetes') return
        const outcome = isRefused ? 'the installer stops' : 'their pods cannot reach each other'
        report(field, `\`hostPrefix\` is ${field.shown} here but not in the first IPv4 pod network, so ${outcome}.`, {
          help: 'Use one value for all.',
          related: { UNLABELLED: first },
          severity: isRefused ? 'error' : 'warning',
        })
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'All IPv4 pod networks must have the same `hostPrefix`.',
  why: 'OVN-Kubernetes cannot route between node subnets of different sizes. The installer refuses them from 4.19; before that this only warns.',
  symptom: 'Pods in one pod network cannot reach those in the other.',
  reports: ['https://github.com/openshift/installer/pull/9398'],
  examples: [{ wrong: podNetworksWith(24), right: podNetworksWith(23) }],
})
