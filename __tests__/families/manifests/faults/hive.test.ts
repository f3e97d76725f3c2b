import { expect, test } from 'vitest'
import { completeManifest } from '../../../support/complete-manifest.ts'
import { found } from '../objects.ts'
import { faults, passes } from './table.ts'

const CREDENTIALS = 'credentialsSecretRef: { name: cloud }'
const LONG = 'edge-'.repeat(13) + 'a'
const provisioning = (more = '') => [
  'clusterInstallRef: null',
  `provisioning: { installConfigSecretRef: { name: config }, ${more} }`,
]
const install = (group, kind) => `clusterInstallRef: { group: ${group}, version: v1beta1, kind: ${kind}, name: edge }`
const ingress = (more, domain = 'apps') => `ingress: [{ name: default, domain: '${domain}.edge.example.com', ${more} }]`
const vsphere = (more) => `platform.vsphere: { ${CREDENTIALS}, certificatesSecretRef: { name: ca }, ${more} }`
const nutanix = (more) => `platform.nutanix: { cpus: 4, coresPerSocket: 1, memoryMiB: 16384, ${more} }`

faults('hive/deployment', 'ClusterDeployment', [
  ['at most 63', `clusterName: ${LONG}`],
  ['together', 'provisioning.installConfigSecretRef.name: config'],
  ['`provisioning` must be set', 'clusterInstallRef: null'],
  ['`name` must be set', 'clusterInstallRef: null', 'provisioning: {}'],
  ['`sshPrivateKeySecretRef` needs', ...provisioning('sshPrivateKeySecretRef: {}')],
  ['together', ...provisioning('manifestsConfigMapRef: { name: a }, manifestsSecretRef: { name: a }')],
  ['`manifestsSecretRef` must be set', ...provisioning(), `platform.ibmcloud: { region: us-south, ${CREDENTIALS} }`],
  ['`baseDomainResourceGroupName`', 'manageDNS: true', `platform.azure: { region: eastus, ${CREDENTIALS} }`],
  ['`name` must be set', 'certificateBundles: [{ name: apps, certificateSecretRef: {} }]'],
  ['`kind`', install('extensions.hive.openshift.io', 'AgentClusterInstal')],
  ['`group`', install('hive.openshift.io', 'AgentClusterInstall')],
])
faults(
  'hive/deployment',
  'ClusterDeployment',
  [['`claimName`', 'clusterPoolRef: { namespace: a, poolName: a, claimName: a }']],
  'warning',
)
faults('hive/platform', 'ClusterDeployment', [
  ['no platform', 'platform: {}'],
  ['second platform', 'platform: { none: {}, agentBareMetal: { agentSelector: {} } }'],
  ['together', `platform.aws: { region: us-east-1, ${CREDENTIALS}, credentialsAssumeRole: { roleARN: a } }`],
  ['`vCenter` must be set', vsphere('')],
  ['`password` must not', vsphere('vCenter: a, infrastructure: { password: a }')],
])
faults('hive/ingress', 'ClusterDeployment', [
  ['leading', ingress('', '*.apps')],
  ['`15m`', ingress('tuningOptions: { httpKeepAliveTimeout: 14m61s }')],
  ['at least 2000', ingress('tuningOptions: { maxConnections: 100 }')],
])
passes('ClusterDeployment', [
  ['clusterInstallRef: null', 'installed: true'],
  [ingress('tuningOptions: { maxConnections: -1, httpKeepAliveTimeout: 1m30s }')],
])

faults('hive/machine-pool', 'MachinePool', [
  ['`name` must be set', "name: ''"],
  ['must not be `master`', 'name: master'],
  ['together', 'replicas: 2', 'autoscaling: { minReplicas: 1, maxReplicas: 2 }'],
  ['at least 1', 'autoscaling: { minReplicas: 0, maxReplicas: 2 }', 'platform.ibmcloud.type: bx2-4x16'],
  ['`rack`', 'labels.rack: a/b'],
  ['at least 0', 'platform.aws: { type: m6i.large, rootVolume: { size: -1, type: gp3 } }'],
  ['at least 1', 'platform.azure: { type: Standard_D4s_v3, osDisk: { diskSizeGB: 0 } }'],
  ['`cpus`', 'platform.vsphere: { cpus: 0, coresPerSocket: 1, memoryMB: 8192, osDisk: { diskSizeGB: 120 } }'],
  ['`cpus`', nutanix('').replace('4', '0')],
  ['needs `deviceID`', nutanix('gpus: [{ type: DeviceID }]')],
])

test('the name of a pool of clusters is as short as that of a cluster', async () => {
  const files = { 'pool.yaml': completeManifest('ClusterPool', `metadata: { name: ${LONG} }`) }
  expect(await found(files)).toEqual(['error hive/deployment pool.yaml'])
})
