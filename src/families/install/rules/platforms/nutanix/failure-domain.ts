import { patternFormat } from '../../../../../formats/format.ts'
import type { Page } from '../../../../../model/page.ts'
import { checkReference } from '../../../../../model/references.ts'
import { allOf, onlyIf, type Check, type Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { domainNamesOf } from '../../../failure-domains.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf, platformOf } from '../../../scopes.ts'
import { nutanixPool } from './sample.ts'

/** The installer's pattern is not anchored, so any name with one such character passes. */
const NAME = patternFormat(/[a-z\d]/, 'a name of lower-case letters, digits and hyphens')

const checkPools: Check<InstallCluster> = (cluster, context) => {
  const definitions = domainNamesOf(cluster.config.get('platform.nutanix'))
  for (const name of machineSettingsOf('nutanix')(cluster).flatMap((settings) => settings.all('failureDomains.*'))) {
    checkReference(name, definitions, context)
  }
}

export default {
  id: 'nutanix/failure-domain',
  severity: 'error',
  releases: '4.15+',
  check: allOf(
    table(within(platformOf('nutanix'), 'failureDomains.*'), [
      { at: 'name', required: true, format: NAME },
      {
        at: [
          'prismElement.uuid',
          'storageContainers.*.referenceName',
          'storageContainers.*.uuid',
          'dataSourceImages.*.referenceName',
        ],
        required: true,
      },
    ]),
    table(platformOf('nutanix'), [
      { at: 'failureDomains.*.name', unique: true, severity: 'warning', consequence: 'Only the first is ever used.' },
    ]),
    table(within(platformOf('nutanix'), 'failureDomains.*.dataSourceImages.*'), [
      { at: 'uuid', required: true, when: { name: UNSET } },
    ]),
    onlyIf((_, target) => !target.isMethod('agent'), checkPools),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A failure domain has a name and a Prism Element, and pools use only those that are defined.',
  why:
    'Pools refer to failure domains by name, and data disks refer to their storage containers and images by ' +
    '`referenceName`.',
  examples: [
    { method: 'ipi', wrong: nutanixPool('failureDomains: [rack-1]'), right: nutanixPool('failureDomains: []') },
  ],
})
