import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf, platformOf } from '../../../scopes.ts'
import { ON_STACK } from './common/conditions.ts'

function onStack(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, when: ON_STACK }))
}

export default {
  id: 'azure/stack',
  severity: 'error',
  releases: '4.9+',
  check: allOf(
    table(
      platformOf('azure'),
      onStack([
        { at: 'armEndpoint', required: true },
        {
          at: 'clusterOSImage',
          releases: '4.10+',
          methods: ['ipi'],
          required: true,
          severity: 'warning',
          consequence: '`create cluster` stops without the address of an uploaded boot image.',
        },
        { at: 'outboundType', oneOf: ['Loadbalancer'] },
        { at: 'customerManagedKey', forbidden: true },
        { at: 'userProvisionedDNS', releases: '4.22+', forbidden: true },
        { at: 'allowSharedKeyAccess', noneOf: ['false', 'no', 'off'], ignoreCase: true },
      ]),
    ),
    table(
      machineSettingsOf('azure'),
      onStack([
        { at: 'osDisk.diskSizeGB', releases: '4.14+', min: 128, max: 1023, zeroIsUnset: true },
        {
          at: 'osDisk.diskType',
          noneOf: ['StandardSSD_LRS'],
          severity: 'warning',
          consequence: 'Azure Stack has no such disks.',
          help: 'Use `Premium_LRS` or `Standard_LRS`.',
        },
        { at: ['osDisk.diskEncryptionSet', 'encryptionAtHost'], forbidden: true, zeroIsUnset: true },
        { at: 'settings', releases: '4.15+', forbidden: true },
        { at: 'settings.securityType', releases: '4.14', noneOf: ['ConfidentialVM'] },
        { at: 'bootDiagnostics.type', noneOf: ['Managed'] },
      ]),
    ),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A cluster on Azure Stack Hub names its endpoint and image, and uses only what Azure Stack has.',
  why:
    'Azure Stack Hub lacks NAT gateways, user-defined routing, customer-managed encryption, trusted and confidential ' +
    'machines, and managed boot diagnostics. Its disks hold 128 to 1023 GB.',
  examples: [
    mutate(
      `
        platform:
          azure:
            cloudName: AzureStackCloud
            region: local
            baseDomainResourceGroupName: dns
            armEndpoint: https://management.stack.example.com
            clusterOSImage: https://images.blob.stack.example.com/rhcos.vhd`,
      'armEndpoint: https://management.stack.example.com',
      '',
    ),
  ],
})
