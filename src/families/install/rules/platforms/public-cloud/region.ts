import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { lazyTable } from '../../../../../model/table/lazy-table.ts'
import { not, type Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { awsRegions, azureRegions, gcpRegions, ibmCloudRegions } from '../../../facts/regions.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { inSovereignGcp, platformOf } from '../../../scopes.ts'
import { onCloud } from './sample.ts'

const REGION: Row = { at: 'region', required: true }
const KNOWN_REGION: Row = {
  at: 'region',
  repeatedIn: ['defaultMachinePlatform.zones.*', '/controlPlane.platform.*.zones.*', '/compute.*.platform.*.zones.*'],
}
const consequence = 'The install fails in a region that the installer cannot find.'

/** The operator of an Azure Stack makes up the name of its region. */
function isPublicAzure(azure: Field): boolean {
  return not('AzureStackCloud')(azure.child('cloudName'))
}

export default {
  id: 'public-cloud/region',
  severity: 'error',
  check: allOf(
    table(platformOf('alibabacloud'), [REGION]),
    lazyTable(platformOf('aws'), () => [
      REGION,
      { ...KNOWN_REGION, oneOfByRelease: awsRegions(), refusedIn: '4.1-4.4', consequence },
    ]),
    lazyTable(platformOf('azure'), () => [
      REGION,
      { ...KNOWN_REGION, when: isPublicAzure, oneOfByRelease: azureRegions(), severity: 'warning', consequence },
    ]),
    lazyTable(platformOf('gcp'), () => [
      REGION,
      {
        ...KNOWN_REGION,
        when: (gcp, cluster) => !inSovereignGcp(gcp, cluster),
        oneOfByRelease: gcpRegions(),
        refusedIn: '4.2-4.9',
        consequence,
      },
    ]),
    lazyTable(platformOf('ibmcloud'), () => [
      REGION,
      { ...KNOWN_REGION, oneOfByRelease: ibmCloudRegions(), refusedIn: '4.9-4.18', consequence },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The region is set, and is one that the cloud has.',
  why:
    'Early releases hold a list of regions and refuse any other: AWS up to 4.4, GCP up to 4.9, IBM Cloud up to 4.18. ' +
    'Later ones pass a misspelt region on to the cloud, where the first request fails. There a name that shiftlint ' +
    'does not know is a warning, since clouds keep adding regions.',
  symptom: "The installer cannot resolve the cloud's endpoint for the region, or says that the region is not valid.",
  reports: ['https://github.com/openshift/installer/pull/5432'],
  examples: [mutate(onCloud('aws'), 'us-east-1', 'us-east1')],
})
