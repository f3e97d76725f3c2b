import { AWS, AZURE, BARE_METAL, GCP, NONE, NUTANIX, OVIRT, VSPHERE } from './clusters.ts'
import { error, faults, warning } from './table.ts'

faults('pools/arbiter', { base: BARE_METAL }, [
  error('arbiter.replicas: 1, controlPlane.replicas: <<2|1>>'),
  error('arbiter.replicas: 1, platform: { <<none: {}|aws: { region: us-east-1 }>> }', { line: 'arbiter' }),
])

faults('pools/architecture', { base: AZURE }, [
  warning('compute.0.architecture: <<arm64|s390x>>'),
  warning('compute.0.architecture: <<arm64|ppc64le>>', { base: GCP }),
  error('compute.0.architecture: <<arm64|s390x>>', { base: AWS }),
])

faults('pools/choice', { base: AWS }, [warning('compute.0.management: <<MachineAPI|Manual>>')])

const disk = (type) => `{ type: ${type}, ${type}: { platformDiskID: ${type} } }`

faults('pools/disk-setup', { base: VSPHERE, under: 'controlPlane' }, [
  error(`diskSetup: [${disk('etcd')}, <<${disk('swap')}|${disk('etcd')}>>]`),
  warning('diskSetup: [{ type: <<swap|scratch>>, swap: { platformDiskID: swap } }]'),
  error('diskSetup: [{ type: swap, <<swap: { platformDiskID: swap }|>> }]', { line: '- type' }),
  error('diskSetup: [{ type: user-defined, <<userDefined: { platformDiskID: data }|>> }]', { line: '- type' }),
  error('diskSetup: [{ type: user-defined, userDefined: { platformDiskID: twelve-chars<<|x>> } }]'),
  error(`/compute.0.diskSetup: [<<${disk('swap')}|${disk('etcd')}>>]`),
  warning(`<<|diskSetup: [${disk('etcd')}]>>`, { base: AWS }),
])

const login = (name) => `{ hostName: ${name}, username: admin, password: <password>, address: 'redfish://${name}/1' }`
const FENCED = `${NONE}, controlPlane.replicas: 2, controlPlane.fencing.credentials: [${login('one')}, ${login('two')}]`

faults('pools/fencing-credential', { base: FENCED, under: 'controlPlane.fencing.credentials.1' }, [
  error('hostName: <<two|one>>'),
  error('address: redfish://<<two|one>>/1'),
  error('<<|username: null>>', { line: '- hostName' }),
  error('certificateVerification: <<Disabled|Skip>>'),
])

faults('pools/fencing', { base: FENCED }, [
  error(`<<|compute.0.fencing.credentials: [${login('three')}]>>`),
  error('platform: { <<none: {}|aws: { region: us-east-1 }>> }', { line: 'fencing' }),
  error(`<<|controlPlane.fencing.credentials.2: ${login('three')}>>`, { line: 'credentials' }),
])

faults('pools/small-disk', { under: 'compute.0.platform' }, [
  warning('aws.rootVolume.size: <<25|24>>', { base: AWS }),
  warning('azure.osDisk.diskSizeGB: <<25|24>>', { base: AZURE }),
  warning('gcp.osDisk.diskSizeGB: <<25|24>>', { base: GCP }),
  warning('nutanix.osDisk.diskSizeGiB: <<25|24>>', { base: NUTANIX }),
  warning('ovirt.osDisk.sizeGB: <<25|24>>', { base: OVIRT, release: '4.13' }),
])
