import { endpointsIn, type Endpoint } from '../../../families/install/load/endpoints.ts'
import { proxiedCallsOf } from '../../../families/install/load/proxied-calls.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Page, Snippet } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Context, Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { groupBy } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import { byFamily } from '../interim.ts'
import { anchorOf, exempt, legacyBypassTest, listHosts } from './common/exemptions.ts'
import { installProxy, inventoryProxy, type Proxy } from './common/proxy.ts'

const METADATA_ADDRESS = '169.254.169.254'

function reportProxied(
  proxy: Proxy,
  endpoints: readonly Endpoint[],
  entries: readonly string[],
  { report }: Context,
): void {
  for (const [service, alike] of groupBy(endpoints, ({ service }) => service)) {
    const hosts = listHosts([...new Set(alike.map(({ host }) => host))])
    report(
      anchorOf(proxy),
      `The cluster will call ${service} at ${hosts} through the proxy, which fails unless the proxy can reach it.`,
      {
        consequence: `No entry of ${proxy.noProxy.label} covers it.`,
        fix: exempt(proxy, entries),
        related: { UNLABELLED: alike[0]!.field },
        subject: service,
      },
    )
  }
}

function metadataOf(kind: Field): Endpoint[] {
  const isCalled = ['aws', 'azure', 'openstack'].includes(kind.text ?? '')
  return isCalled ? [{ service: "the cloud's metadata service", host: METADATA_ADDRESS, field: kind }] : []
}

function proxiedIn(vars: Field, proxy: Proxy, target: Target): Endpoint[] {
  const isListed = legacyBypassTest(proxy)
  const missing = (endpoints: Endpoint[], releases: ReleaseRange): Endpoint[] =>
    endpoints.filter(({ host }) => !isListed(host) && target.isRelease(releases))
  const registry = endpointsIn('the image registry', [vars.child('oreg_url')]).filter(({ host }) => host.includes('.'))
  return [
    ...missing([...registry, ...endpointsIn('vCenter', [vars.child('openshift_cloudprovider_vsphere_host')])], '3.1+'),
    ...missing(metadataOf(vars.child('openshift_cloudprovider_kind')), '3.1-3.9'),
  ]
}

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
  check: byFamily({
    install(cluster, context) {
      const proxy = installProxy(cluster)
      if (!proxy) return
      const { endpoints, entries } = proxiedCallsOf(cluster, proxy, context.target)
      reportProxied(proxy, endpoints, entries, context)
    },
    ansible({ vars }, context) {
      const proxy = inventoryProxy(vars)
      if (!proxy) return
      const endpoints = proxiedIn(vars, proxy, context.target)
      reportProxied(proxy, endpoints, [...new Set(endpoints.map(({ host }) => host))], context)
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'With a proxy, the no-proxy list should cover the internal servers that the cluster calls.',
  why: "The installers exempt only the cluster's own networks and internal names. They leave out vCenter, Prism Central, BMCs, the provisioning network and private registries; the rendezvous host before 4.18; and the cloud's metadata address before 3.10.",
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
