import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { isOutside, networksOf } from '../../../families/install/load/networks.ts'
import { mayBeUserManaged, vipsOf } from '../../../families/install/load/vips.ts'
import { describeNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { byFamily } from '../interim.ts'
import { vsphereWith } from './sample.ts'

function isChecked({ platformName }: InstallCluster, target: Target): boolean {
  if (platformName === 'vsphere' || platformName === 'nutanix') {
    return target.isMethod('agent') && target.isRelease('4.19+')
  }
  return platformName !== 'ovirt' || target.isRelease('4.12+')
}

export default {
  id: 'vip/machine-network',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const { machine } = networksOf(cluster)
      // OpenStack once looked at the first network alone.
      const isFirstOnly =
        machine.known.length > 1 && cluster.platformName === 'openstack' && target.isRelease('4.1-4.11')
      const networks = isFirstOnly ? { ...machine, known: machine.known.slice(0, 1) } : machine
      for (const vip of vipsOf(cluster).flatMap(({ known }) => known)) {
        if (!isOutside(networks, vip)) continue
        const isRefused = isChecked(cluster, target)
        if (mayBeUserManaged(cluster) && (!isRefused || target.isRelease('4.15+'))) return
        const network = networks.known.find(({ family }) => family === vip.family) ?? networks.known[0]!
        const outcome = isRefused ? 'the installer stops' : 'either no node can hold it or `machineNetwork` is wrong'
        report(vip.field, `The VIP ${vip.field.shown} lies outside ${describeNetwork(network)}, so ${outcome}.`, {
          consequence: 'Both must name the subnet that the nodes are on.',
          related: { UNLABELLED: network.field },
          severity: isRefused ? 'error' : 'warning',
        })
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'VIPs must lie in a machine network.',
  why: 'A node can hold a VIP only in its own subnet. The installer lets this through on vSphere and Nutanix (unless it is agent-based, from 4.19) and on oVirt before 4.12, where it only warns. From 4.15 a `UserManaged` load balancer may have any address.',
  symptom: 'The API or the routes never answer at their address, or nodes pick the wrong address for themselves.',
  reports: ['https://github.com/okd-project/okd/issues/1489'],
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.4.5]', 'ingressVIPs: [192.168.40.6]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
