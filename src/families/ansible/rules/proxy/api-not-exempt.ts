import { bypassTest } from '../../../../formats/no-proxy.ts'
import type { Page } from '../../../../model/page.ts'
import { legacyBypassTest } from '../../../../model/proxy.ts'
import type { Rule } from '../../../../model/rule.ts'
import { anchorOf, exempt } from '../../../../rules/plan/proxy/common/exemptions.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { inventoryProxy } from '../../load/proxy.ts'
import { FALSE } from '../../scopes.ts'
import { internalNameOf } from './common/host-name.ts'

/** Whether the playbooks exempt this name of their own accord. */
function isAdded(cluster: AnsibleCluster, name: string): boolean {
  const groups = FALSE(cluster.vars.child('openshift_generate_no_proxy_hosts')) ? [] : ['masters', 'nodes', 'etcd']
  const hosts = groups.flatMap((group) => cluster.group(group).hosts)
  return bypassTest(['.cluster.local', ...hosts.map((host) => internalNameOf(host).toLowerCase())])(name)
}

/** The playbooks add the names that hosts report, which an inventory of addresses or aliases does not show. */
function mayNameMaster(cluster: AnsibleCluster): boolean {
  const { hosts, isComplete } = cluster.group('masters')
  return !isComplete || (hosts.length < 2 && !hosts.some((host) => /\.[a-z]/i.test(internalNameOf(host))))
}

export default {
  id: 'proxy/api-not-exempt',
  severity: 'error',
  releases: '3.4-3.10.1',
  yieldsTo: ['proxy/no-proxy-entry'],
  check(cluster, { report }) {
    const api = cluster.vars.child('openshift_master_cluster_hostname')
    const name = api.text?.toLowerCase()
    if (!name) return
    const proxies = cluster.varsOf('nodes').flatMap((vars) => inventoryProxy(vars) ?? [])
    const lacking = proxies.filter((proxy) => !legacyBypassTest(proxy)(name))
    if (!lacking.length || isAdded(cluster, name)) return
    const severity = mayNameMaster(cluster) ? 'warning' : 'error'
    for (const proxy of lacking) {
      report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${quote(name)}, and this release adds none.`, {
        consequence: 'Nodes will call the API through the proxy, and the node service will not start.',
        fix: exempt(proxy, [name]),
        related: { "the API's name": api },
        severity,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'With a proxy, `NO_PROXY` must cover `openshift_master_cluster_hostname`.',
  why:
    'The playbooks exempt the names of masters, nodes and etcd hosts, but until 3.10.2 not the name of the load ' +
    'balancer in front of the masters. Nodes then send their API calls to the proxy.',
  symptom: 'The task that starts the node service fails, because the node cannot reach the API.',
  reports: ['https://github.com/openshift/openshift-ansible/pull/8809'],
  examples: [
    {
      release: '3.9',
      wrong: `
        openshift_master_cluster_hostname=cluster.example.com
        openshift_https_proxy=http://proxy.example.com:8080
        openshift_no_proxy=apps.example.com`,
      right: `
        openshift_master_cluster_hostname=cluster.example.com
        openshift_https_proxy=http://proxy.example.com:8080
        openshift_no_proxy=apps.example.com,cluster.example.com`,
    },
    {
      release: '3.9',
      wrong: `
        openshift_master_cluster_hostname=cluster.example.com
        openshift_https_proxy=http://proxy.example.com:8080`,
      right: `
        openshift_master_cluster_hostname=cluster.example.com
        openshift_https_proxy=http://proxy.example.com:8080
        openshift_no_proxy=cluster.example.com`,
    },
  ],
})
