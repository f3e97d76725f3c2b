import { expect, test } from 'vitest'
import { completeManifest } from '../../../support/complete-manifest.ts'
import { found } from '../objects.ts'
import { faults, passes } from './table.ts'

const THREE = 'provisionRequirements.controlPlaneAgents: 3'
const bmc = (address) => `bmc: { address: '${address}', credentialsName: bmc }`
const HARDWARE = "hardwareRAIDVolumes: [{ level: '1' }]"

faults('assisted/user-managed', 'AgentClusterInstall', [
  ['must not be `false`', THREE, 'platformType: None', 'networking.userManagedNetworking: false'],
  ['must not be `true`', THREE, 'platformType: Nutanix', 'networking.userManagedNetworking: true'],
  ['takes no VIPs', THREE, 'platformType: External', 'apiVIP: 10.0.0.5'],
])
faults('assisted/settings', 'AgentClusterInstall', [
  [
    'a `thumbprint`',
    `diskEncryption: { enableOn: all, mode: tang, tangServers: '[{"url":"http://tang.example.com"}]' }`,
  ],
])
passes('AgentClusterInstall', [
  [`diskEncryption: { enableOn: all, mode: tang, tangServers: '[{"URL":"http://a.example.com","Thumbprint":"b"}]' }`],
  [THREE, 'platformType: VSphere', 'networking.userManagedNetworking: true'],
])
faults('proxy/url', 'InfraEnv', [['', 'proxy.httpProxy: proxy.example.com:3128']])
faults('trust/bundle', 'InfraEnv', [['no well-formed', 'additionalTrustBundle: none']])

faults('metal/bmc', 'BareMetalHost', [
  ['hardware RAID', bmc('192.168.50.10:623'), `raid: { ${HARDWARE} }`],
  ['needs `bootMACAddress`', bmc('libvirt://192.168.50.10:6230')],
  ['not a URL', bmc('redfish://bmc_1.example.com/redfish/v1/Systems/1')],
])
faults('metal/host', 'BareMetalHost', [
  ['together', `raid: { ${HARDWARE}, softwareRAIDVolumes: [{ level: '1' }] }`],
  ['`disablePowerOff`', 'online: false', 'disablePowerOff: true'],
  ['a URL', 'image: { url: rhcos.iso, format: live-iso }'],
  [
    'has 2',
    "raid.hardwareRAIDVolumes: [{ level: '1', controller: a, numberOfPhysicalDisks: 3, physicalDisks: [a, b] }]",
  ],
  [
    '`rootDeviceHints`',
    "raid.softwareRAIDVolumes: [{ level: '1', rootVolume: true }]",
    'rootDeviceHints.rotational: true',
  ],
  ['`level`', "raid.softwareRAIDVolumes: [{ level: '0', rootVolume: true }]"],
  ['Only one', "raid.softwareRAIDVolumes: [{ level: '1', rootVolume: true }, { level: '1', rootVolume: true }]"],
  ['`name` must be set', 'networkInterfaces: [{}]'],
  ['together', 'networkInterfaces: [{ name: eno1, macAddress: 52:54:00:ab:00:01 }]'],
  ['repeats', 'networkInterfaces: [{ name: eno1 }, { name: ENO1 }]'],
])
faults(
  'metal/host',
  'BareMetalHost',
  [
    ['`firmware`', 'firmware.sriovEnabled: true'],
    ['`checksum`', 'image.url: http://images.example.com/rhcos.qcow2'],
  ],
  'warning',
)
passes('BareMetalHost', [
  [bmc('redfish-uefihttp+https://[fd00::10]/redfish/v1/Systems/1')],
  ['online: false', 'disablePowerOff: false'],
])

test.each([
  ['inspect.metal3.io: enabled', ''],
  ['reboot.metal3.io/now: hard', ''],
  ['baremetalhost.metal3.io/status: ready', ''],
  ["inspect.metal3.io/hardwaredetails: '{}'", ''],
  ['inspect.metal3.io: disabled', '\nspec:\n  inspectionMode: agent'],
])('a host is refused the annotation %s', async (annotation, spec) => {
  const text = completeManifest('BareMetalHost', `metadata:\n  name: edge\n  annotations:\n    ${annotation}${spec}`)
  expect(await found({ 'host.yaml': text })).toEqual(['error metal/host host.yaml'])
})
