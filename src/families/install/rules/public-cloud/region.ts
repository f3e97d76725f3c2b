import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { not } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import { AWS_REGIONS, AZURE_REGIONS, GCP_REGIONS, IBM_CLOUD_REGIONS } from '../../facts/regions.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformOf, wholeConfig } from '../../scopes.ts'
import { onCloud } from './sample.ts'

const CLOUDS = ['aws', 'azure', 'gcp', 'ibmcloud', 'alibabacloud'] as const
const reason = 'The install fails in a region that the installer cannot find.'

/** The operator of an Azure Stack makes up the name of its region. */
function isPublicAzure(config: Field): boolean {
  return not('AzureStackCloud')(config.get('platform.azure.cloudName'))
}

export default {
  id: 'public-cloud/region',
  severity: 'error',
  check: allOf(
    ...CLOUDS.map((name) => table(platformOf(name), [{ at: 'region', required: true }])),
    table(wholeConfig, [
      { at: 'platform.aws.region', oneOfByRelease: AWS_REGIONS, refusedIn: '4.1-4.4', consequence: reason },
      {
        at: 'platform.azure.region',
        when: isPublicAzure,
        oneOfByRelease: AZURE_REGIONS,
        severity: 'warning',
        consequence: reason,
      },
      { at: 'platform.gcp.region', oneOfByRelease: GCP_REGIONS, refusedIn: '4.2-4.9', consequence: reason },
      { at: 'platform.ibmcloud.region', oneOfByRelease: IBM_CLOUD_REGIONS, refusedIn: '4.9-4.18', consequence: reason },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The region is set, and is one that the cloud has.',
  why: 'Early releases hold a list of regions and refuse any other: AWS up to 4.4, GCP up to 4.9, IBM Cloud up to 4.18. Later ones pass a misspelt region on to the cloud, where the first request fails. There a name that shiftlint does not know is a warning, since clouds keep adding regions.',
  symptom: "The installer cannot resolve the cloud's endpoint for the region, or says that the region is not valid.",
  reports: ['https://github.com/openshift/installer/pull/5432'],
  examples: [mutate(onCloud('aws'), 'us-east-1', 'us-east1')],
})
