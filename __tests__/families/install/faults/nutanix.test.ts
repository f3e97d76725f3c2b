import { NUTANIX, UUID } from './clusters.ts'
import { error, faults, upTo, warning } from './table.ts'

const section = { base: NUTANIX, under: 'platform.nutanix' }
const workers = { base: NUTANIX, under: 'compute.0.platform.nutanix' }

const DISKS = 'compute.0.platform.nutanix.dataDisks'

faults('nutanix/data-disks', { base: `${NUTANIX}, ${DISKS}: [{ diskSize: 10Gi }]`, under: `${DISKS}.0` }, [
  error('deviceProperties: { deviceType: <<Disk|Floppy>>, adapterType: SCSI }'),
  error('deviceProperties: { deviceType: Disk, adapterType: <<SCSI|NVMe>> }'),
  error('deviceProperties: { deviceType: CDRom, adapterType: <<IDE|SCSI>> }'),
  error('deviceProperties: { deviceType: Disk, adapterType: SCSI, deviceIndex: <<0|-1>> }'),
  error('storageConfig.diskMode: <<Flash|Fast>>'),
  error(`storageConfig: { diskMode: Flash, storageContainer: { <<uuid: ${UUID}|>> } }`),
  error('dataSourceImage: { <<name: rhcos|>> }'),
])

const DOMAINS = 'platform.nutanix.failureDomains'
const WITH_DOMAIN = `${NUTANIX}, ${DOMAINS}: [{ name: east, prismElement: { uuid: ${UUID} }, subnetUUIDs: [${UUID}] }]`

faults('nutanix/failure-domain', { base: WITH_DOMAIN, under: `${DOMAINS}.0` }, [
  error('name: <<east|EAST>>'),
  error('<<|prismElement.uuid: null>>'),
  error('dataSourceImages: [{ referenceName: image, <<name: rhcos|>> }]', { line: '- referenceName' }),
])

faults('nutanix/machine-pool', workers, [
  warning('cpus: <<4|-4>>'),
  error('/<<compute.0|controlPlane>>.platform.nutanix.gpus: [{ type: Name, name: T4 }]', { line: 'gpus' }),
  error('project: { type: <<name|label>>, name: lab }'),
  error('project: { type: name, <<name: lab|>> }', { line: 'project' }),
  error('project: { type: <<name|uuid>>, name: lab }', { line: 'project' }),
  error('gpus: [{ type: <<Name|Model>>, name: T4 }]'),
  error('gpus: [{ type: Name, <<name: T4|>> }]', { line: '- type' }),
])

faults('nutanix/prism', section, [
  error('<<|prismCentral.username: null>>', { line: 'prismCentral' }),
  error('<<|prismElements: null>>', { line: 'nutanix' }),
  error('prismAPICallTimeout: <<1|0>>'),
])

faults('nutanix/subnets', section, [
  error(`subnetUUIDs: ['<<${UUID}|>>']`),
  error(`subnetUUIDs: [${upTo(32, (n) => `subnet-${n}`)}]`, { line: 'subnetUUIDs' }),
  error('subnetUUIDs: [one, <<two|one>>]'),
])
