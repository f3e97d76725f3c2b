import { formatCidr, overlaps, parseCidr, type Cidr } from '../../../formats/address.ts'
import { describeNetwork, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import { relocationsOf } from './common/relocation.ts'

const DOCKER = '172.17.0.0/16'
const PODMAN = '10.88.0.0/16'
const help = 'Choose another range.'

function clashOf(runtime: string, bridge: Cidr | undefined, network: Network): string | undefined {
  if (!bridge || !overlaps(network, bridge)) return undefined
  return `${runtime}'s bridge takes ${quote(formatCidr(bridge))}, and ${describeNetwork(network)} overlaps it.`
}

function checkUsualBridges({ ranges, platform }: Plan, { report }: SharedContext): void {
  for (const network of ranges()) {
    const docker = clashOf('Docker', parseCidr(DOCKER), network)
    const podman = clashOf('Podman', parseCidr(PODMAN), network)
    if (docker) {
      report(network.field, docker, {
        refusedBy: { installer: platform === 'libvirt' ? 'all' : '4.1-4.5' },
        consequence: 'A machine that runs Docker cannot reach those addresses.',
        help,
        offers: relocationsOf([network], ranges()),
      })
    } else if (podman) {
      report(network.field, podman, { consequence: 'Nodes lose those addresses once a container uses it.', help })
    }
  }
}

function checkOwnBridge({ ranges }: Plan, options: Field, { report }: SharedContext): void {
  if (options.isUnknown && options.isWritten) return
  const bridge = parseCidr(/--bip[= ]+([\d./]+)/.exec(options.text ?? '')?.[1]) ?? parseCidr(DOCKER)
  for (const network of ranges()) {
    const problem = clashOf('Docker', bridge, network)
    const field = network.field.isWritten ? network.field : options
    if (problem)
      report(field, problem, {
        consequence: 'The SDN will not start on the nodes.',
        help,
        offers: relocationsOf([network], ranges()),
      })
  }
}

export default {
  id: 'network/container-bridge',
  severity: 'warning',
  yieldsTo: ['network/cidr', 'network/overlap'],
  check: withRefusals((plan, context) => {
    const { dockerOptions } = plan.networks
    if (dockerOptions) checkOwnBridge(plan, dockerOptions, context)
    else checkUsualBridges(plan, context)
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Networks should stay clear of the bridges of Docker (172.17.0.0/16) and Podman (10.88.0.0/16).',
  why:
    "A host with such a bridge routes the range into it. The installer refuses Docker's range up to 4.5, and later " +
    'on libvirt. In 3.x, `--bip` in `openshift_docker_options` moves the bridge.',
  symptom:
    'Hosts lose their routes to each other once a container starts. In 3.x the node service finds no cluster network.',
  reports: [
    'https://github.com/openshift/installer/issues/3882',
    'https://github.com/openshift/openshift-docs/pull/119747',
    'https://github.com/openshift/openshift-docs/issues/4209',
  ],
  examples: [
    {
      wrong: `
        networking:
          machineNetwork:
          - cidr: 10.88.40.0/24`,
      right: `
        networking:
          machineNetwork:
          - cidr: 10.80.40.0/24`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'osm_cluster_network_cidr=172.16.0.0/14' },
      right: { hosts: 'osm_cluster_network_cidr=172.20.0.0/14' },
    },
  ],
})
