import { OPENSTACK, UUID } from './clusters.ts'
import { error, faults, upTo, warning } from './table.ts'

const section = { base: OPENSTACK, under: 'platform.openstack' }
const workers = { base: OPENSTACK, under: 'compute.0.platform.openstack' }

faults('openstack/external-dns', section, [
  error(`externalDNS: [10.0.0.2], <<|machinesSubnet: ${UUID}>>`, { release: '4.5', line: 'externalDNS' }),
  warning(`externalDNS: [10.0.0.2], <<|machinesSubnet: ${UUID}>>`, { line: 'externalDNS' }),
])

faults('openstack/external-network', { base: 'platform.powervc.cloud: lab', under: 'platform.powervc' }, [
  error('<<|externalNetwork: public>>'),
])

faults('openstack/networks', section, [
  error(`controlPlanePort.fixedIPs: [${upTo(2, (n) => `{ subnet: { name: net-${n} } }`)}]`, { line: 'fixedIPs' }),
  error('controlPlanePort: { network: { name: net }, <<fixedIPs: [{ subnet: { name: one } }]|>> }', {
    line: 'controlPlanePort',
  }),
  error('controlPlanePort.fixedIPs: [{ subnet: { <<name: one|>> } }]'),
  warning(`additionalNetworkIDs: [<<${UUID}|storage>>]`, workers),
])

const DOMAINS = 'failureDomains: [{ computeAvailabilityZone: one }]'

faults('openstack/placement', { base: OPENSTACK, under: 'controlPlane.platform.openstack', release: '4.13' }, [
  error(`/<<controlPlane|compute.0>>.platform.openstack.${DOMAINS}`, { line: 'failureDomains' }),
  error(`${DOMAINS}, <<|zones: [one]>>`, { line: 'failureDomains' }),
  error('failureDomains: [{ portTargets: [{ id: storage }, { id: <<backup|storage>> }] }]'),
])

faults('openstack/root-volume', workers, [
  error('zones: [a, b], rootVolume: { size: 100, zones: [a], types: [fast, slow<<|, tape>>] }', { line: 'types' }),
  error('rootVolume: { size: 100, <<type: fast|>> }', { release: '4.5', line: 'rootVolume' }),
  error('rootVolume: { type: fast, size: <<1|0>> }', { release: '4.5' }),
  warning('rootVolume: { types: [fast], size: <<25|24>> }'),
  error('zones: [a], rootVolume: { size: 100, types: [fast], <<zones: [a]|>> }', { line: 'rootVolume' }),
])
