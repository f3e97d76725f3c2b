import { addressPlansOf, networkVariablesOf } from '../../../families/ansible/load/networks.ts'
import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { addressPlanOf, networksOf } from '../../../families/install/load/networks.ts'
import { mayBeUserManaged } from '../../../families/install/load/vips.ts'
import { CIDR, formatCidr } from '../../../formats/address.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, type Context, type Rule, type Severity } from '../../../model/rule.ts'
import { table } from '../../../model/table/table.ts'
import { quote } from '../../../support/quote.ts'
import { byFamily } from '../interim.ts'

function checkAlignment(network: Network, severity: Severity, { report }: Context): void {
  if (network.isAligned) return
  const { field, role, prefix } = network
  const outcome = severity === 'error' ? 'the installer refuses' : 'the master rounds down or refuses'
  report(field, `The ${role} network ${field.shown} has host bits set, which ${outcome}.`, {
    consequence: `The /${prefix} around that address is ${quote(formatCidr(network))}.`,
    severity,
    fix: setTo(field, formatCidr(network)),
  })
}

/** The installer reads a blank entry as an empty network, and objects only where another check trips over that. */
function checkBlankEntries(cluster: InstallCluster, { report }: Context): void {
  const { machine, pod, service } = networksOf(cluster)
  const needsVipNetwork = ['baremetal', 'openstack'].includes(cluster.platformName ?? '') && !mayBeUserManaged(cluster)
  for (const { list } of [machine, pod, service]) {
    const blanks = list.all(list === service.list ? '*' : '*.cidr').filter(({ isUnset }) => isUnset)
    const isRefused =
      list === service.list || (list === machine.list && needsVipNetwork && blanks.length === list.count)
    const outcome = isRefused ? 'the install fails' : 'the cluster gets an empty network'
    for (const blank of blanks) {
      report(blank, `An entry of ${list.label} has no CIDR, so ${outcome}.`, {
        severity: isRefused ? 'error' : 'warning',
      })
    }
  }
}

export default {
  id: 'network/cidr',
  severity: 'error',
  check: byFamily({
    install(cluster, context) {
      for (const network of addressPlanOf(cluster)) {
        const { field, role, first, isAligned } = network
        checkAlignment(network, 'error', context)
        if (first === 0n && isAligned) {
          context.report(field, `The ${role} network ${field.shown} names no address, so the installer stops.`, {
            help: 'Give the range that is really in use.',
          })
        }
      }
      checkBlankEntries(cluster, context)
    },
    ansible: allOf(
      table(
        ({ vars }, target) => {
          const { service, pod, ingress } = networkVariablesOf(vars, target)
          return [service, pod, ingress]
        },
        [{ at: '', format: CIDR, consequence: 'The master will not start.' }],
      ),
      (cluster, context) => {
        for (const network of addressPlansOf(cluster, context.target).flat())
          checkAlignment(network, 'warning', context)
      },
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A network is written as its first address and a prefix length.',
  why: 'The 4.x installer refuses host bits, and a network that starts at 0.0.0.0 or `::`. In 3.x the master reads the values only when it starts.',
  symptom: 'In 3.x the master does not start, because it refuses the network settings in its config.',
  reports: ['https://github.com/crc-org/snc/pull/311'],
  examples: [
    {
      wrong: `
        networking:
          machineNetwork:
          - cidr: 192.168.7.1/24`,
      right: `
        networking:
          machineNetwork:
          - cidr: 192.168.7.0/24`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_portal_net=172.30.0.0' },
      right: { hosts: 'openshift_portal_net=172.30.0.0/16' },
    },
  ],
})
