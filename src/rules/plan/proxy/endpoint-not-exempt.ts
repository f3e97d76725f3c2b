import type { Page, Snippet } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { groupBy } from '../../../support/grouping.ts'
import { anchorOf, exempt, listHosts } from './common/exemptions.ts'
import { proxiedCallsOf } from './common/proxied-calls.ts'

const withoutRendezvous = (noProxy: string): Snippet => ({
  'install-config.yaml': `
    proxy:
      httpsProxy: http://proxy.example.net:3128
      noProxy: ${noProxy}`,
  'agent-config.yaml': `
    rendezvousIP: ''
    hosts:
      - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]
        networkConfig:
          interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]`,
})

export default {
  id: 'proxy/endpoint-not-exempt',
  severity: 'warning',
  yieldsTo: ['proxy/no-proxy-entry'],
  check(plan, { report, target }) {
    const proxy = plan.proxyInUse()
    if (!proxy) return
    const { endpoints, entries } = proxiedCallsOf(plan, proxy, target)
    for (const [service, alike] of groupBy(endpoints, ({ service }) => service)) {
      const hosts = listHosts([...new Set(alike.map(({ host }) => host))])
      report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${service} at ${hosts}.`, {
        consequence: 'The cluster will call it through the proxy, which fails unless the proxy can reach it.',
        fix: exempt(proxy, entries),
        related: { [`the setting for ${service}`]: alike[0]?.field },
        subject: service,
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'With a proxy, the no-proxy list should cover the internal servers that the cluster calls.',
  why:
    "The installers exempt only the cluster's own networks and internal names. They leave out vCenter, Prism " +
    'Central, BMCs, the provisioning network and private registries; the rendezvous host before 4.18; and the ' +
    "cloud's metadata address before 3.10.",
  symptom:
    'Operators or services time out, or get `Forbidden` or `Service Unavailable` from the proxy, late in the install.',
  reports: [
    'https://github.com/openshift/openshift-docs/pull/19477',
    'https://github.com/openshift/installer/pull/9153',
  ],
  examples: [
    {
      wrong: `
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: .example.com
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors:
          - mirror.example.org:8443/ocp
          - spare.example.org:8443/ocp`,
      right: `
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: .example.com,mirror.example.org,spare.example.org
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors:
          - mirror.example.org:8443/ocp
          - spare.example.org:8443/ocp`,
    },
    { release: '4.14', wrong: withoutRendezvous('.example.com'), right: withoutRendezvous('.example.com,10.0.0.10') },
    {
      release: '3.11',
      wrong: {
        hosts: `
          oreg_url=registry.example.org/openshift3/ose-\${component}:\${version}
          openshift_https_proxy=http://proxy.example.net:3128
          openshift_no_proxy=.example.com`,
      },
      right: {
        hosts: `
          oreg_url=registry.example.org/openshift3/ose-\${component}:\${version}
          openshift_https_proxy=http://proxy.example.net:3128
          openshift_no_proxy=.example.com,registry.example.org`,
      },
    },
  ],
})
