import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { anchorOf, exempt } from './common/exemptions.ts'
import { proxiedCallsOf } from './common/proxied-calls.ts'

export default {
  id: 'proxy/apps-not-exempt',
  severity: 'warning',
  yieldsTo: ['proxy/no-proxy-entry'],
  releases: '4.1+',
  check(plan, { report, target }) {
    const proxy = plan.proxyInUse()
    if (!proxy) return
    const { domain, entries } = proxiedCallsOf(plan, proxy, target)
    if (!domain) return
    report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers the routes under ${quote(`apps.${domain}`)}.`, {
      consequence: 'Operators will call them through the proxy, and stay degraded unless it can reach the cluster.',
      help: "List the cluster's domain there.",
      fix: exempt(proxy, entries),
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "With a proxy, `noProxy` should cover the cluster's own routes.",
  why:
    'Operators check the OAuth and console routes under `*.apps`, which the installer never exempts. Turn this rule ' +
    'off if your proxy can resolve and reach the cluster. It is silent for a public cluster in a cloud.',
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
