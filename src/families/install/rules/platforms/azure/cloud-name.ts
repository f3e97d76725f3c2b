import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const MICROSOFT_CLOUDS = ['AzurePublicCloud', 'AzureUSGovernmentCloud', 'AzureChinaCloud', 'AzureGermanCloud']

export default {
  id: 'azure/cloud-name',
  severity: 'error',
  releases: '4.6+',
  check: table(platformOf('azure'), [
    {
      at: 'cloudName',
      oneOfByRelease: { '4.6+': MICROSOFT_CLOUDS, '4.9+': ['AzureStackCloud'] },
      aliases: {
        azurecloud: 'AzurePublicCloud',
        azureusgovernment: 'AzureUSGovernmentCloud',
        azurestack: 'AzureStackCloud',
      },
    },
    {
      at: ['armEndpoint', 'clusterOSImage'],
      when: { cloudName: MICROSOFT_CLOUDS },
      forbidden: true,
      consequence: 'The installer takes it only for `AzureStackCloud`.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`cloudName` is a known cloud, and only Azure Stack has an `armEndpoint` and a `clusterOSImage`.',
  why: "The names are those of Azure's Go library, which differ from those of its command line.",
  examples: [mutate(onCloud('azure', 'cloudName: AzurePublicCloud'), 'AzurePublicCloud', 'AzureCloud')],
})
