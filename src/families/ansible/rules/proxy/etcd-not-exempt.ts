import { parseAddress } from '../../../../formats/address.ts'
import type { Page } from '../../../../model/page.ts'
import { legacyBypassTest, listsAddresses } from '../../../../model/proxy.ts'
import type { Rule } from '../../../../model/rule.ts'
import { anchorOf, exempt, listHosts } from '../../../../rules/plan/proxy/common/exemptions.ts'
import type { AnsibleCluster, InventoryHost } from '../../load/cluster.ts'
import { inventoryProxy, sysconfigProxies } from '../../load/proxy.ts'

function addressOf({ name, vars }: InventoryHost): string | undefined {
  return [vars.child('openshift_ip').text, name, vars.child('ansible_host').text].find(parseAddress)
}

const inventoryWith = (noProxy: string): string => `
  openshift_https_proxy=http://proxy.example.net:3128
  openshift_no_proxy=${noProxy}
  [etcd]
  master1.example.com openshift_ip=192.168.40.10`

export default {
  id: 'proxy/etcd-not-exempt',
  severity: 'warning',
  releases: '3.5',
  yieldsTo: ['proxy/no-proxy-entry'],
  check(cluster, { report }) {
    for (const proxy of [inventoryProxy(cluster.vars) ?? [], sysconfigProxies(cluster, 'master')].flat()) {
      const addresses = cluster.group('etcd').hosts.map(addressOf)
      const isListed = legacyBypassTest(proxy)
      const missing = addresses.flatMap((address) => (address && !isListed(address) ? address : []))
      const mayMissOthers = addresses.includes(undefined) && !listsAddresses(proxy)
      if (!missing.length && !mayMissOthers) continue
      const uncovered = missing.length ? `etcd at ${listHosts(missing)}` : 'the addresses of etcd'
      report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${uncovered}.`, {
        consequence: 'Masters will call etcd through the proxy, and the API will not start.',
        help: "List the etcd hosts' addresses there.",
        fix: missing.length ? exempt(proxy, missing) : undefined,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "With a proxy, the masters' `NO_PROXY` should hold the addresses of the etcd hosts.",
  why: 'Masters call etcd by address, and the playbooks exempt only names until 3.6.',
  symptom: 'The master API does not start, and logs that it cannot reach etcd.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/4490'],
  examples: [{ wrong: inventoryWith('.example.com'), right: inventoryWith('.example.com,192.168.40.10') }],
})
