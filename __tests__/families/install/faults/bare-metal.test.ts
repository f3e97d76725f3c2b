import { BARE_METAL } from './clusters.ts'
import { error, faults, warning } from './table.ts'

const section = { base: BARE_METAL, under: 'platform.baremetal' }
const lastHost = { base: BARE_METAL, under: 'platform.baremetal.hosts.2' }

faults('baremetal/bmc', lastHost, [
  error('<<|bmc.address: null>>', { line: 'bmc' }),
  error('bmc.address: redfish://10.9.0.<<3|2>>/1'),
])

faults('baremetal/boot-mode', lastHost, [
  error('bmc.address: <<redfish|ipmi>>://10.9.0.3, bootMode: UEFISecureBoot', { line: 'bootMode' }),
])

faults('baremetal/bootstrap-network', { ...section, release: '4.13' }, [
  warning('bootstrapExternalStaticIP: 10.0.0.9<<|/24>>, bootstrapExternalStaticGateway: 10.0.0.1'),
])

faults('baremetal/dhcp-range', section, [error("provisioningDHCPRange: '172.22.0.10,172.22.<<0|1>>.100'")])

faults('baremetal/provisioning-address', section, [error('clusterProvisioningIP: 172.22.0.<<3|300>>')])

faults('baremetal/provisioning-gateway', section, [error('provisioningNetworkGateway: <<172.22.0.1|router>>')])
