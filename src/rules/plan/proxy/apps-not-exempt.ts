import { proxiedCallsOf } from '../../../families/install/load/proxied-calls.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { byFamily } from '../interim.ts'
import { anchorOf, exempt } from './common/exemptions.ts'
import { installProxy } from './common/proxy.ts'

export default {
  id: 'proxy/apps-not-exempt',
  severity: 'warning',
  yieldsTo: ['proxy/no-proxy-entry'],
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const proxy = installProxy(cluster)
      if (!proxy) return
      const { domain, entries } = proxiedCallsOf(cluster, proxy, target)
      if (!domain) return
      report(
        anchorOf(proxy),
        `Operators will call the routes under ${quote(`apps.${domain}`)} through the proxy, and stay degraded unless it can reach the cluster.`,
        { help: "List the cluster's domain in `noProxy`.", fix: exempt(proxy, entries) },
      )
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "With a proxy, `noProxy` should cover the cluster's own routes.",
  why: 'Operators check the OAuth and console routes under `*.apps`, which the installer never exempts. Turn this rule off if your proxy can resolve and reach the cluster. It is silent for a public cluster in a cloud.',
  symptom: 'The `authentication` and `console` operators stay degraded on failed route health checks.',
  reports: ['https://github.com/openshift/cluster-network-operator/pull/296'],
  examples: [
    {
      wrong: `
        baseDomain: example.com
        metadata:
          name: edge
        platform:
          none: {}
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: 192.168.0.0/16`,
      right: `
        baseDomain: example.com
        metadata:
          name: edge
        platform:
          none: {}
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: 192.168.0.0/16,.edge.example.com`,
    },
  ],
})
