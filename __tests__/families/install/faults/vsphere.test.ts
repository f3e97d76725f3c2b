import { failureDomain, FLAT_VSPHERE, UUID, vcenter, VSPHERE } from './clusters.ts'
import { error, faults, upTo, warning } from './table.ts'

const section = { base: VSPHERE, under: 'platform.vsphere' }
const domain = { base: VSPHERE, under: 'platform.vsphere.failureDomains.0' }
const workers = { base: VSPHERE, under: 'compute.0.platform.vsphere' }
const flat = { ...section, base: FLAT_VSPHERE, line: 'vsphere' }

faults('vsphere/data-disks', workers, [
  error(`dataDisks: [${upTo(29, (n) => `{ name: disk${n}, sizeGiB: 10 }`)}]`, { line: 'dataDisks' }),
  error('dataDisks: [{ name: <<data|data_>>, sizeGiB: 10 }]'),
  error('dataDisks: [{ name: data, sizeGiB: <<16384|16385>> }]'),
])

const SECOND = `failureDomains.1: ${failureDomain('b')}`
const HOST_GROUP = 'topology.hostGroup: hosts'

faults('vsphere/failure-domain', section, [
  error(`${SECOND}, failureDomains.1.zone: <<b|a>>`),
  warning(`${SECOND}, failureDomains.1.zone: <<b|a>>`, { release: '4.19' }),
  warning(`${SECOND}, failureDomains.2: ${failureDomain('c')}, failureDomains.2.zone: <<c|b>>,
    failureDomains.0.region: west, failureDomains.0.zone: b`),
  error(`${SECOND}, failureDomains.1.name: <<east-b|east-a>>`),
  error('<<|failureDomains: null>>', { release: '4.12', line: 'vcenters' }),
])

faults('vsphere/failure-domain', domain, [
  error('<<|server: null>>', { line: '- name' }),
  error('regionType: <<Datacenter|HostGroup>>, zoneType: ComputeCluster'),
  error('<<regionType: Datacenter|>>, zoneType: ComputeCluster'),
  error(`${HOST_GROUP}, regionType: ComputeCluster, zoneType: <<HostGroup|ComputeCluster>>`),
  error(`<<${HOST_GROUP}|>>, regionType: ComputeCluster, zoneType: HostGroup`, { line: 'topology' }),
  warning('regionType: <<Datacenter|Site>>, zoneType: ComputeCluster'),
])

faults('vsphere/machine-size', workers, [error('memoryMB: <<16384|-1>>')])

faults('vsphere/node-networking', section, [error('nodeNetworking.internal.networkSubnetCidr: [10.0.0.0<</24|>>]')])

const device = (more) => `hosts: [{ role: bootstrap, networkDevice: { ${more} } }]`
const ADDRESSES = 'ipAddrs: [10.0.0.10/24]'

faults('vsphere/static-hosts', section, [
  error(device(`gateway: 10.0.0.1, <<${ADDRESSES}|>>`), { line: 'networkDevice' }),
  error(device(`${ADDRESSES}, nameservers: [${upTo(3, (n) => `10.0.1.${n}`)}]`), { line: 'nameservers' }),
  error(device(`${ADDRESSES}, gateway: <<10.0.0.1|router>>`)),
])

faults('vsphere/topology', flat, [
  error('<<|defaultDatastore: null>>'),
  error(`vcenters: [${vcenter('vcsa')}], <<|datacenter: null>>`),
])

const tag = (number) => `'urn:vmomi:InventoryServiceTag:${UUID}:SCOPE${number}'`

faults('vsphere/topology', { ...domain, under: `${domain.under}.topology` }, [
  error('<<|datastore: null>>', { line: 'topology' }),
  error('<<|networks: null>>', {
    release: '4.12',
    line: 'topology',
    base: `${VSPHERE}, platform.vsphere.defaultDatastore: ssd`,
  }),
  error(`networks: [${upTo(10, (n) => `net-${n}`)}]`, { line: 'networks' }),
  error(`tagIDs: [${upTo(10, tag)}]`, { line: 'tagIDs' }),
  error('template: rhcos, <<|/platform.vsphere.clusterOSImage: https://example.com/rhcos.ova>>', { line: 'template' }),
])

faults('vsphere/vcenter', section, [
  error(`<<|vcenters.1: ${vcenter('west')}>>`, { release: '4.16', line: 'vcenters' }),
])
