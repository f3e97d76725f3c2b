import { describe, expect, test } from 'vitest'
import { allRules } from '../../../scripts/rules/catalog.ts'
import { nutanix, nutanixPool } from '../../../src/families/install/rules/platforms/nutanix/sample.ts'
import { openstack } from '../../../src/families/install/rules/platforms/openstack/sample.ts'
import { ovirt } from '../../../src/families/install/rules/platforms/ovirt/sample.ts'
import { vsphere, vspherePool } from '../../../src/families/install/rules/platforms/vsphere/sample.ts'
import { formatRange, formatRelease, isInRange } from '../../../src/formats/release.ts'
import { mutate } from '../../../src/model/example.ts'
import { INSTALLER_RELEASES } from '../../../src/model/releases.ts'
import { agentHost, bareMetal, SINGLE_NODE, staticHost } from '../../../src/rules/plan/host/sample.ts'
import { complete } from '../../support/complete.ts'
import { brief, check } from '../../support/memory.ts'

const RULES = await allRules()

const changed = (snippet, piece, fault) => mutate(snippet, piece, fault).wrong
const ruleOf = (id) => RULES.find((rule) => rule.id === id)
const filesOf = (snippet) => complete(ruleOf('host/count'), { wrong: snippet, right: snippet }, 'wrong')

const flatVsphere = (extra = '', pool = '') => `
  controlPlane: { platform: { vsphere: { ${pool} } } }
  platform:
    vsphere: { vCenter: vcsa, username: admin, password: <password>, datacenter: dc1, defaultDatastore: ssd, ${extra} }`
const ipmi = changed(bareMetal('provisioningNetwork: Disabled'), 'redfish-virtualmedia', 'ipmi')
const noWorkerHosts = changed(bareMetal(), 'replicas: 0', 'replicas: 2')
const laterDomain = vsphere(
  '  - { name: b, region: east, zone: b, server: other, topology: { datacenter: dc1, networks: [n],',
  '      computeCluster: /dc1/host/c, datastore: /dc1/datastore/d } }',
)
const borrowed = (...lines) => ({
  'install-config.yaml': bareMetal(...lines),
  'agent-config.yaml': 'rendezvousIP: 10.0.0.10',
})

describe('the releases in which a fault is an error', () => {
  test.each([
    ['baremetal/bmc-driver', 'ipi', '4.11-5.0', ipmi],
    ['baremetal/bmc-driver', 'agent', '4.15-5.0', ipmi],
    ['baremetal/bmc-driver', undefined, '', ipmi],
    ['baremetal/boot-mode', 'ipi', '4.6-4.7', bareMetal('    bootMode: UEFISecureBoot')],
    ['baremetal/provisioning-address', 'upi', '4.4-4.5', bareMetal('bootstrapProvisioningIP: 192.0.2.1'), '4.4+'],
    ['baremetal/provisioning-network', 'ipi', '4.9-5.0', bareMetal('provisioningNetworkCIDR: fd00::/48'), '4.9+'],
    ['baremetal/provisioning-network', 'ipi', '4.22', bareMetal('provisioningNetworkCIDR: 172.22.0.0/29'), '4.22'],
    ['baremetal/bootstrap-network', 'ipi', '4.11-5.0', bareMetal('bootstrapExternalStaticIP: 10.0.0.9')],
    ['host/count', undefined, '4.5-4.11', noWorkerHosts],
    ['host/count', 'upi', '4.5-5.0', noWorkerHosts],
    ['host/count', 'ipi', '4.19-5.0', changed(bareMetal(), 'role: master', 'role: arbiter')],
    ['host/count', undefined, '4.13-5.0', changed(agentHost(), 'master', 'worker')],
    ['host/root-device', 'ipi', '4.14-5.0', bareMetal('    rootDeviceHints: { deviceName: /dev/disk/by-id/a }')],
    ['host/root-device', undefined, '4.15-5.0', borrowed('    rootDeviceHints: { wwnWithExtension: a }')],
    ['host/role', undefined, '4.12-4.19', changed(agentHost(), 'master', 'arbiter')],
    [
      'host/repeated-address',
      'ipi',
      '4.12-5.0',
      bareMetal('    networkConfig: { interfaces: [{ ipv4: { address: [{ ip: 10.0.0.5 }] } }] }'),
    ],
    ['agent/rendezvous-address', undefined, '4.12-5.0', changed(agentHost(), 'rendezvousIP: 10.0.0.10', '')],
    ['agent/rendezvous-address', undefined, '', changed(staticHost(), 'rendezvousIP: 10.0.0.10', '')],
    [
      'agent/rendezvous-host',
      undefined,
      '',
      changed(staticHost(), 'address: [{ ip: 10.0.0.10', 'dhcp: true, address: [{ ip: 10.0.0.11'),
    ],
    ['agent/rendezvous-host', undefined, '4.12-5.0', changed(staticHost(), 'master', 'worker')],
    ['agent/platform', 'agent', '4.12-4.18', nutanix()],
    ['agent/single-node', 'agent', '4.12-4.13', changed(SINGLE_NODE, 'replicas: 1', 'replicas: 3')],
    ['agent/control-plane', 'agent', '4.12-4.21', changed(SINGLE_NODE, 'replicas: 1', 'replicas: 2')],
    ['vsphere/credentials', undefined, '4.1-4.11, 4.15-5.0', changed(flatVsphere(), 'username: admin,', '')],
    ['vsphere/credentials', 'agent', '', 'platform: { vsphere: { apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.7] } }'],
    ['vsphere/vcenter', 'upi', '4.7-5.0', changed(flatVsphere(), 'vcsa', 'Vcsa')],
    ['vsphere/topology', 'ipi', '4.5-4.12', flatVsphere()],
    ['vsphere/topology', 'upi', '4.13-5.0', flatVsphere('network: machines')],
    ['vsphere/topology', 'upi', '4.16-4.17', changed(vsphere(), '[machines]', '[a, b]'), '4.12+'],
    ['vsphere/inventory-path', 'upi', '4.5-4.12', flatVsphere('folder: openshift')],
    ['vsphere/vcenter-reference', 'ipi', '4.12-5.0', laterDomain],
    ['vsphere/vcenter-reference', undefined, '4.23-5.0', laterDomain],
    ['vsphere/vcenter-reference', 'upi', '4.22-5.0', changed(vsphere(), '[dc1]', '[dc2]')],
    ['vsphere/machine-size', 'upi', '4.11', flatVsphere('', 'cpus: 6, coresPerSocket: 2')],
    ['vsphere/machine-size', 'upi', '4.10', flatVsphere('', 'coresPerSocket: 2')],
    ['vsphere/topology', 'upi', '4.13-5.0', flatVsphere('network: VM_NETWORK')],
    ['vsphere/topology', 'upi', '4.16-5.0', vsphere('      tagIDs: [""]'), '4.16+'],
    ['host/ntp-server', 'ipi', '4.18-5.0', bareMetal('additionalNTPServers: [""]')],
    ['vsphere/node-networking', 'upi', '4.18-5.0', flatVsphere('nodeNetworking: { internal: { network: machines } }')],
    ['vsphere/zones', 'upi', '4.12-5.0', vspherePool('zones: [east-a, ""]')],
    ['vsphere/zones', 'upi', '4.15-5.0', vspherePool('zones: [east-a, east-a]')],
    ['nutanix/subnets', undefined, '4.11-4.17', changed(nutanix(), 'subnetUUIDs: [', 'subnetUUIDs: [a, ')],
    ['nutanix/machine-pool', 'ipi', '4.17-5.0', nutanixPool('gpus: [{ type: DeviceID }]')],
    ['openstack/placement', undefined, '4.9', openstack('  serverGroupPolicy: affinity')],
    ['openstack/networks', undefined, '4.5, 4.14-5.0', openstack('machinesSubnet: nodes')],
    ['openstack/external-dns', undefined, '4.21-5.0', changed(openstack('externalDNS: [dns]'), 'openstack', 'powervc')],
    ['ovirt/machine-pool', undefined, '4.11-4.13', ovirt('defaultMachinePlatform: { cpu: { cores: 4, sockets: 1 } }')],
    ['ovirt/affinity-groups', undefined, '4.8-4.13', ovirt('affinityGroups: [{ name: a }, { name: a, priority: 1 }]')],
  ] as any[][])('%s with method %s: "%s"', async (id, method, expected, snippet, among) => {
    const isAgent = method === 'agent' || typeof snippet !== 'string'
    const refusing = []
    for (const release of INSTALLER_RELEASES.filter((each) => isInRange(each, among ?? (isAgent ? '4.12+' : '4.1+')))) {
      const { findings } = await check(filesOf(snippet), { release: formatRelease(release), method })
      if (findings.some(({ rule, severity }) => rule === id && severity === 'error')) refusing.push(release)
    }
    expect(formatRange(refusing)).toBe(expected)
  })
})

test.each([
  ['bare metal', bareMetal('provisioningNetwork: Disabled'), 'ipi'],
  ['vSphere', vspherePool('zones: [east-a], cpus: 6, coresPerSocket: 2'), 'ipi'],
  ['Nutanix', nutanixPool('dataDisks: [{ diskSize: 2Gi }]'), 'ipi'],
  ['agent', staticHost(), 'agent'],
])('a placeholder for any one value of a valid %s cluster gives no error', async (_, snippet, method) => {
  const files = filesOf(snippet)
  for (const [name, text] of Object.entries(files)) {
    for (const { index, 0: value } of text.matchAll(/(?<=: |\[)[\w/][^\s,\]]*(?=[,\]\n]| })/g)) {
      const masked = `${text.slice(0, index)}\${VALUE}${text.slice(index + value.length)}`
      const { findings } = await check({ ...files, [name]: masked }, { release: '4.21', method })
      expect(findings.filter(({ severity }) => severity === 'error').map(brief), value).toEqual([])
    }
  }
})
