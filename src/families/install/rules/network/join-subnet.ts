import { parseCidr, usableAddresses } from '../../../../formats/address.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { joinSubnetOf, pluginOf } from '../../load/networks.ts'

const ROUTER_ADDRESSES = 1

const joinSubnet = (cidr: string): string => `
  networking:
    ovnKubernetesConfig:
      ipv4:
        internalJoinSubnet: ${cidr}`

export default {
  id: 'network/join-subnet',
  severity: 'error',
  releases: '4.18+',
  check(cluster, { report, target }) {
    const settings = cluster.config.get('networking.ovnKubernetesConfig')
    if (!settings.isPresent) return
    const consequence = INSTALLER_STOPS
    const plugin = pluginOf(cluster)
    if (plugin.text && plugin.text.toLowerCase() !== 'ovnkubernetes') {
      report(settings, `${settings.label} is set while the network type is ${plugin.shown}.`, {
        consequence,
        help: 'Remove it, or use `OVNKubernetes`.',
        related: { 'the network type': plugin },
      })
    }
    const field = joinSubnetOf(cluster)
    const subnet = parseCidr(field.text)
    const { pod } = cluster.networks
    const nodes = pod.nodeCapacity(4) ?? 0
    if (subnet?.family === 6) {
      report(field, `${field.label} is ${field.shown}, but must be an IPv4 network.`, { consequence })
    } else if (subnet && pod.isComplete && !pod.families.includes(4) && !target.isMethod('agent')) {
      report(field, `${field.label} is an IPv4 network, but the pods have no IPv4.`, {
        consequence: 'The network operator refuses this.',
        help: 'Remove it.',
        related: { 'the pod networks': pod.list },
      })
    } else if (subnet && usableAddresses(subnet) <= nodes + ROUTER_ADDRESSES) {
      const problem = `The join subnet ${field.shown} is too small for the ${nodes} nodes that the pod network allows.`
      report(field, problem, { consequence, help: 'Widen it.' })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`ovnKubernetesConfig` needs OVNKubernetes, and its join subnet an address for every possible node.',
  why: 'The installer compares the subnet with the number of nodes that the pod networks allow: 512 by default.',
  examples: [{ wrong: joinSubnet('100.68.0.0/24'), right: joinSubnet('100.68.0.0/16') }],
})
