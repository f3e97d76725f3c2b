import { OVIRT, UUID } from './clusters.ts'
import { error, faults } from './table.ts'

const section = { base: OVIRT, under: 'platform.ovirt', release: '4.13' }

faults('ovirt/affinity-groups', section, [error('affinityGroups: [{ <<name: workers,|>> priority: 3 }]')])

faults('ovirt/ids', section, [error(`vnicProfileID: <<${UUID}|default>>`)])

faults('ovirt/machine-pool', { ...section, under: 'compute.0.platform.ovirt' }, [
  error(`instanceTypeID: <<${UUID}|large>>`),
  error('memoryMB: <<16384|-1>>'),
  error('autoPinningPolicy: <<none|adjust>>'),
  error('hugepages: <<2048|1024>>'),
  error('format: <<cow|qcow2>>'),
  error('cpu: { sockets: 1, cores: <<4|0>> }'),
  error('cpu: { sockets: 1, cores: 4, threads: <<1|-1>> }'),
  error('osDisk.sizeGB: <<120|0>>'),
])
