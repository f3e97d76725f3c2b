import { gcpFamilyOf } from '../../../../../formats/instance-type.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { quoteAll } from '../../../../../support/quote.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf, machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const FAMILIES = {
  Enabled: ['c2d', 'c3d', 'n2d'],
  AMDEncryptedVirtualization: ['c2d', 'c3d', 'n2d'],
  AMDEncryptedVirtualizationNestedPaging: ['n2d'],
  IntelTrustedDomainExtensions: ['c3'],
}

const TERMINATES: Row = {
  at: 'onHostMaintenance',
  required: true,
  oneOf: ['Terminate'],
  fixTo: 'Terminate',
  consequence: 'A confidential machine cannot be migrated.',
}

export default {
  id: 'gcp/confidential-compute',
  severity: 'error',
  releases: '4.13+',
  check: allOf(
    table(machineSettingsOf('gcp'), [
      { ...TERMINATES, when: { confidentialCompute: 'Enabled' }, releases: '4.16-4.18' },
    ]),
    table(effectiveSettingsOf('gcp'), [
      { ...TERMINATES, when: { confidentialCompute: Object.keys(FAMILIES) }, refusedIn: '4.19+' },
      ...Object.entries(FAMILIES).map(([confidentialCompute, families]): Row => ({
        at: 'type',
        when: { confidentialCompute },
        required: true,
        format: {
          expected: `of the family ${quoteAll(families)}`,
          test: (type) => families.includes(gcpFamilyOf(type)),
        },
        refusedIn: '4.19+',
        consequence: 'GCP has this technology only in some machine families, and not in the default one.',
      })),
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A confidential machine stops for host maintenance, and belongs to a family that has the technology.',
  why:
    'Confidential machines cannot migrate while they run. From 4.16 to 4.18 the installer wants `onHostMaintenance: ' +
    'Terminate` in the same block as `confidentialCompute`. Later releases check what each pool gets, and its ' +
    'family too.',
  examples: [
    mutate(
      onMachines('gcp', 'type: n2d-standard-4', 'confidentialCompute: Enabled', 'onHostMaintenance: Terminate'),
      `
              onHostMaintenance: Terminate`,
      '',
      { release: '4.18' },
    ),
  ],
})
