import { quantityFormat } from '../../../../../formats/quantity.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { checkReference, namesIn } from '../../../../../model/references.ts'
import { allOf, type Check, type Context, type Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { groupBy } from '../../../../../support/grouping.ts'
import { quote } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { nutanixPool } from './sample.ts'

const settings = machineSettingsOf('nutanix')
const disks = within(settings, 'dataDisks.*')

const REFERENCES = { storageContainers: 'storageConfig.storageContainer', dataSourceImages: 'dataSourceImage' }

function checkDefinedIn(domain: Field, pool: Field, context: Context): void {
  for (const [list, path] of Object.entries(REFERENCES)) {
    const names = namesIn(domain.child(list), 'referenceName')
    const what = `among the ${quote(list)} of ${domain.child('name').shown}`
    for (const name of pool.all(`dataDisks.*.${path}.referenceName`)) checkReference(name, { names, what }, context)
  }
}

const checkReferences: Check<InstallCluster> = (cluster, context) => {
  const domains = groupBy(cluster.config.all('platform.nutanix.failureDomains.*'), (each) => each.child('name').text)
  for (const pool of settings(cluster)) {
    for (const name of new Set(pool.all('failureDomains.*').flatMap(({ text }) => text ?? [])))
      for (const domain of domains.get(name) ?? []) checkDefinedIn(domain, pool, context)
  }
}

export default {
  id: 'nutanix/data-disks',
  severity: 'error',
  releases: '4.17+',
  methods: ['ipi', 'upi'],
  check: allOf(
    table(disks, [{ at: 'diskSize', required: true, format: quantityFormat('1Gi') }]),
    table(within(disks, 'deviceProperties'), [
      { at: 'deviceType', required: true, oneOf: ['Disk', 'CDRom'] },
      {
        at: 'adapterType',
        required: true,
        oneOf: ['SCSI', 'IDE', 'PCI', 'SATA', 'SPAPR'],
        when: { deviceType: 'Disk' },
      },
      { at: 'adapterType', required: true, oneOf: ['IDE', 'SATA'], when: { deviceType: 'CDRom' } },
      { at: 'deviceIndex', min: 0 },
    ]),
    table(within(disks, 'storageConfig'), [{ at: 'diskMode', required: true, oneOf: ['Standard', 'Flash'] }]),
    table(within(disks, REFERENCES.storageContainers), [
      { at: 'uuid', required: true, when: { referenceName: UNSET } },
    ]),
    table(within(disks, REFERENCES.dataSourceImages), [
      { at: 'uuid', required: true, when: { referenceName: UNSET, name: UNSET } },
    ]),
    checkReferences,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A data disk has a size, an adapter that suits its device, and storage that is defined.',
  why:
    'The installer checks these only when it writes the manifests. A `referenceName` must exist in every failure ' +
    'domain of the pool.',
  examples: [mutate(nutanixPool('dataDisks: [{ diskSize: 100Gi }]'), '100Gi', '100Mi')],
})
