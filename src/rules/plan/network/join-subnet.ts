import { joinSubnetOf, nodeCapacityOf, pluginOf } from '../../../families/install/load/networks.ts'
import { parseCidr, usableAddresses } from '../../../formats/address.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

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
  check: byFamily({
    install(cluster, { report }) {
      const settings = cluster.config.get('networking.ovnKubernetesConfig')
      if (!settings.isPresent) return
      const plugin = pluginOf(cluster)
      if (plugin.text && plugin.text.toLowerCase() !== 'ovnkubernetes') {
        const message = `${settings.label} is set while the network type is ${plugin.shown}, so the installer stops. It applies only to \`OVNKubernetes\`.`
        report(settings, message, { related: { UNLABELLED: plugin } })
      }
      const field = joinSubnetOf(cluster)
      const subnet = parseCidr(field.text)
      const nodes = nodeCapacityOf(cluster, 4) ?? 0
      if (subnet?.family === 6) {
        report(field, `${field.label} is ${field.shown}, but the installer needs an IPv4 network.`)
      } else if (subnet && usableAddresses(subnet) <= nodes + ROUTER_ADDRESSES) {
        report(
          field,
          `The join subnet ${field.shown} is too small for the ${nodes} nodes that the pod network has room for, so the installer stops.`,
          { help: 'Widen it.' },
        )
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: '`ovnKubernetesConfig` needs OVNKubernetes, and its join subnet an address for every possible node.',
  why: 'The installer compares the subnet with the number of nodes that the pod networks have room for: 512 by default.',
  examples: [{ wrong: joinSubnet('100.68.0.0/24'), right: joinSubnet('100.68.0.0/16') }],
})
