import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { not } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'azure/dns-resource-group',
  severity: 'error',
  check: table(platformOf('azure'), [
    {
      at: 'baseDomainResourceGroupName',
      when: (_, { config }) => not('Internal')(config.child('publish')),
      required: true,
      consequence: 'The installer needs the resource group of the public DNS zone.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A public cluster names the resource group of its DNS zone.',
  why:
    'The installer adds the records for the API and the applications to that zone. A cluster with `publish: ' +
    'Internal` needs none.',
  examples: [mutate(onCloud('azure'), 'baseDomainResourceGroupName: dns', '')],
})
