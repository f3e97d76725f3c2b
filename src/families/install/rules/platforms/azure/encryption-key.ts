import { patternFormat } from '../../../../../formats/format.ts'
import { DASHED_UUID } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf, platformOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const RESOURCE_GROUP = patternFormat(
  /^[\w().-]{0,89}[\w()-]$/,
  'up to 90 letters, digits and `_().-`, with no dot at the end',
)
const VAULT_NAME = patternFormat(
  /^(?!.*--)[a-z][a-z\d-]{1,22}[a-z\d]$/i,
  '3 to 24 letters, digits and single inner hyphens, starting with a letter',
)
const IDENTITY_NAME = patternFormat(
  /^[a-z\d][\w-]{2,127}$/i,
  '3 to 128 letters, digits, `_` and `-`, starting with a letter or digit',
)

export default {
  id: 'azure/encryption-key',
  severity: 'error',
  releases: '4.11+',
  check: allOf(
    table(within(machineSettingsOf('azure'), 'osDisk.diskEncryptionSet'), [
      { at: 'subscriptionId', releases: '4.13-4.21', required: true },
      {
        at: 'subscriptionId',
        format: patternFormat(new RegExp(`^${DASHED_UUID}$`), 'a UUID with hyphens'),
      },
      { at: 'resourceGroup', required: true, format: RESOURCE_GROUP },
      { at: 'name', required: true, format: patternFormat(/^[\w-]{1,80}$/, 'up to 80 letters, digits, `_` and `-`') },
    ]),
    table(within(machineSettingsOf('azure'), 'osDisk.securityProfile.diskEncryptionSet'), [
      {
        at: ['resourceGroup', 'name'],
        required: true,
        severity: 'warning',
        consequence: 'Azure cannot find the encryption set without it.',
      },
    ]),
    table(within(platformOf('azure'), 'customerManagedKey'), [
      { at: 'keyVault.resourceGroup', required: true, format: RESOURCE_GROUP },
      { at: 'keyVault.name', required: true, format: VAULT_NAME },
      {
        at: 'keyVault.keyName',
        required: true,
        format: patternFormat(/^[a-z\d-]{1,127}$/i, 'up to 127 letters, digits and `-`'),
      },
      { at: 'userAssignedIdentityKey', required: true, format: IDENTITY_NAME },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A disk encryption set or a customer-managed key is named in full, with names that Azure allows.',
  why:
    'The installer builds resource IDs from these parts. It needs `subscriptionId` from 4.13 to 4.21; other releases ' +
    'take that of the cluster.',
  examples: [
    mutate(
      onMachines('azure', 'osDisk:', '  diskEncryptionSet:', '    resourceGroup: keys', '    name: disks'),
      'resourceGroup: keys',
      '',
    ),
  ],
})
