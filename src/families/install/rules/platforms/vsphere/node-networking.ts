import { CIDR } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { checkReference, namesIn } from '../../../../../model/references.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { vsphere } from './sample.ts'

const checkNetworks: Check<InstallCluster> = ({ config }, context) => {
  const section = config.get('platform.vsphere')
  const domains = section.child('failureDomains')
  const used = section.all('nodeNetworking.*.network')
  if (!used.length || domains.count === undefined) return
  const lists = domains.all('*.topology.networks').map((list) => namesIn(list))
  const names = lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? [])
  for (const network of used) checkReference(network, { names, what: "among the failure domains' `networks`" }, context)
}

export default {
  id: 'vsphere/node-networking',
  severity: 'error',
  releases: '4.18+',
  check: allOf(
    table(within(platformOf('vsphere'), 'nodeNetworking.*'), [
      { at: ['networkSubnetCidr.*', 'excludeNetworkSubnetCidr.*'], required: true, format: CIDR },
    ]),
    checkNetworks,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`nodeNetworking` uses well-formed ranges, and networks that a failure domain has.',
  why: "It tells the cloud provider which of a machine's addresses are internal and which are external.",
  examples: [
    mutate(vsphere('nodeNetworking: { internal: { network: machines } }'), 'network: machines', 'network: machine'),
  ],
})
