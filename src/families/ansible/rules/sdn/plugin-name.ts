import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { usesOpenShiftSdn } from '../../load/networks.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

const MODES = ['subnet', 'multitenant', 'networkpolicy']
const pluginFor = (mode: string): string => `redhat/openshift-ovs-${mode}`

export default {
  id: 'sdn/plugin-name',
  severity: 'warning',
  yieldsTo: MISREAD,
  check: table(everyHost, [
    {
      at: 'os_sdn_network_plugin_name',
      oneOf: [...MODES.map(pluginFor), 'cni'],
      aliases: Object.fromEntries(
        MODES.flatMap((mode) => ['', 'ovs-', 'openshift-ovs-'].map((start) => [start + mode, pluginFor(mode)])),
      ),
      when: usesOpenShiftSdn,
      consequence: 'The nodes will get no pod network.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`os_sdn_network_plugin_name` names a mode of the OpenShift SDN, or `cni`.',
  why:
    'Nothing checks the name. The master starts no SDN for one that it does not know, and the nodes get no pod ' +
    'network. With the SDN turned off, any name will do.',
  symptom: 'No network plug-in starts on the nodes, so pods get no network.',
  examples: [
    {
      wrong: 'os_sdn_network_plugin_name=ovs-multitenant',
      right: 'os_sdn_network_plugin_name=redhat/openshift-ovs-multitenant',
    },
  ],
})
