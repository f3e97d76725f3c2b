import { endpointsIn, needingListing, type Call, type Endpoint } from '../../../model/endpoint.ts'
import type { Target } from '../../../model/target.ts'
import { rendezvousOf } from './agent.ts'
import type { InstallCluster } from './cluster.ts'

export function serversOf({ config, platform }: InstallCluster): Endpoint[] {
  const bmcs = ['platform.baremetal.hosts.*.bmc.address', 'controlPlane.fencing.credentials.*.address']
  return [
    ...endpointsIn('vCenter', [platform.child('vCenter'), ...platform.all('vcenters.*.server')]),
    ...endpointsIn('Prism Central', platform.all('prismCentral.endpoint.address')),
    ...bmcs.flatMap((pattern) => endpointsIn('the BMC', config.existing(pattern))),
  ]
}

function provisioningOf({ platform }: InstallCluster): Endpoint[] {
  const field = platform.child('provisioningNetworkCIDR')
  const isUsed = field.isWritten && platform.child('provisioningNetwork').text !== 'Disabled'
  return isUsed && field.text ? [{ service: 'the provisioning network', host: field.text, field }] : []
}

export function otherCallsOf(cluster: InstallCluster, target: Target): Call[] {
  // Until 4.18, hosts booted from the agent image get the list as written, without the machine network.
  const rendezvous = needingListing('4.12-4.17', endpointsIn('the rendezvous host', [rendezvousOf(cluster, target)]))
  return [...provisioningOf(cluster), ...rendezvous]
}
