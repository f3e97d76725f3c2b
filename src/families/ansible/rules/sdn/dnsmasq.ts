import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, FALSE, isSupportedOnly, MISREAD } from '../../scopes.ts'

export default {
  id: 'sdn/dnsmasq',
  severity: 'error',
  releases: '3.6-3.10',
  yieldsTo: MISREAD,
  check(cluster, { target, report }) {
    const names = ['openshift_use_dnsmasq', 'openshift_node_dnsmasq_install_network_manager_hook']
    for (const vars of everyHost(cluster, target).filter(isSupportedOnly)) {
      for (const setting of names.map((name) => vars.child(name)).filter(FALSE)) {
        report(setting, `${setting.label} is false, but from 3.6 the nodes need dnsmasq.`, {
          consequence: INSTALLER_STOPS,
          fix: setTo(setting, true),
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'dnsmasq and its NetworkManager hook stay on.',
  why:
    'From 3.6 the nodes resolve the names of services through dnsmasq. `openshift_enable_unsupported_configurations` ' +
    'turns the check off.',
  examples: [{ wrong: 'openshift_use_dnsmasq=False', right: 'openshift_use_dnsmasq=True' }],
})
