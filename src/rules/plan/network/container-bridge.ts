import { addressPlansOf } from '../../../families/ansible/load/networks.ts'
import { addressPlanOf } from '../../../families/install/load/networks.ts'
import { formatCidr, overlaps, parseCidr, type Cidr } from '../../../formats/address.ts'
import { describeNetwork, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

const DOCKER = parseCidr('172.17.0.0/16')!
const PODMAN = parseCidr('10.88.0.0/16')!

function clash(runtime: string, bridge: Cidr, network: Network, outcome: string): string {
  return `${runtime}'s bridge takes \`${formatCidr(bridge)}\`, and ${describeNetwork(network)} overlaps it, so ${outcome}. Choose another range.`
}

export default {
  id: 'network/container-bridge',
  severity: 'warning',
  yieldsTo: ['network/cidr', 'network/overlap'],
  check: byFamily({
    install(cluster, { report, target }) {
      for (const network of addressPlanOf(cluster)) {
        if (overlaps(network, DOCKER)) {
          const isRefused = cluster.platformName === 'libvirt' || target.isRelease('4.1-4.5')
          const outcome = isRefused ? 'the installer stops' : 'a machine that runs Docker cannot reach those addresses'
          report(network.field, clash('Docker', DOCKER, network, outcome), {
            severity: isRefused ? 'error' : 'warning',
          })
        } else if (overlaps(network, PODMAN)) {
          report(network.field, clash('Podman', PODMAN, network, 'nodes lose those addresses once a container uses it'))
        }
      }
    },
    ansible(cluster, { report, target }) {
      const options = cluster.vars.child('openshift_docker_options')
      const bridge = parseCidr(/--bip[= ]+([\d./]+)/.exec(options.text ?? '')?.[1]) ?? DOCKER
      if (options.isUnknown && options.isWritten) return
      const networks = addressPlansOf(cluster, target).flat()
      for (const network of networks.filter((each) => overlaps(each, bridge))) {
        const field = network.field.isWritten ? network.field : options
        report(field, clash('Docker', bridge, network, 'the SDN will not start on the nodes'))
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Networks should stay clear of the bridges of Docker (172.17.0.0/16) and Podman (10.88.0.0/16).',
  why: "A host with such a bridge routes the range into it. The installer refuses Docker's range up to 4.5, and later on libvirt. In 3.x, `--bip` in `openshift_docker_options` moves the bridge.",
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
