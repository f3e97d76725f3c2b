import { hasHole } from '../../../../formats/placeholder.ts'
import type { Page } from '../../../../model/page.ts'
import { legacyBypassTest } from '../../../../model/proxy.ts'
import type { Rule } from '../../../../model/rule.ts'
import { anchorOf, exempt } from '../../../../rules/plan/proxy/common/exemptions.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { sysconfigProxies } from '../../load/proxy.ts'
import { internalNameOf } from './common/host-name.ts'

/** The name by which nodes call the API, where an inventory says. */
function apiNameOf(cluster: AnsibleCluster): string | undefined {
  const shared = cluster.vars.child('openshift_master_cluster_hostname')
  const master = cluster.group('masters').hosts[0]
  const name = shared.partialText ?? (master && internalNameOf(master))
  return name && !hasHole(name) ? name.toLowerCase() : undefined
}

export default {
  id: 'proxy/node-sysconfig',
  severity: 'error',
  yieldsTo: ['proxy/no-proxy-entry'],
  check(cluster, { report }) {
    for (const proxy of sysconfigProxies(cluster, 'node')) {
      const api = apiNameOf(cluster)
      if (api ? legacyBypassTest(proxy)(api) : !proxy.noProxy.isUnset) continue
      report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${api ? quote(api) : 'the master'}.`, {
        consequence: 'The node will call it through the proxy, and will not join the cluster.',
        help: "List the API's name there.",
        fix: api ? exempt(proxy, [api]) : undefined,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A proxy in a node's sysconfig file needs a `NO_PROXY` that covers the master.",
  why:
    'The node service takes its environment from this file, and calls the API through the proxy unless the name is ' +
    'exempt. Extend `NO_PROXY` and keep the proxy: a node on a cloud provider needs it to reach the cloud.',
  symptom: 'The node service does not start, or the node stays `NotReady`.',
  reports: ['https://github.com/openshift/openshift-ansible/pull/8962'],
  examples: [
    {
      wrong: {
        hosts: 'openshift_master_cluster_hostname=cluster.example.com',
        'origin-node': `
          HTTPS_PROXY=http://proxy.example.com:8080
          NO_PROXY=.cluster.local`,
      },
      right: {
        hosts: 'openshift_master_cluster_hostname=cluster.example.com',
        'origin-node': `
          HTTPS_PROXY=http://proxy.example.com:8080
          NO_PROXY=.cluster.local,cluster.example.com`,
      },
    },
  ],
})
