import type { Format } from '../../../../../formats/format.ts'
import { serviceUrlFormat } from '../../../../../formats/service-url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Platform } from '../../../../../model/platform.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { lazyTable } from '../../../../../model/table/lazy-table.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { within, type Scope } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from './sample.ts'

const IBM_CLOUD_SERVICES = {
  '4.15+': [
    'CIS',
    'COS',
    'DNSServices',
    'GlobalSearch',
    'GlobalTagging',
    'HyperProtect',
    'IAM',
    'KeyProtect',
    'ResourceController',
    'ResourceManager',
    'VPC',
  ],
  '4.17+': ['COSConfig', 'GlobalCatalog'],
}
const GCP_SERVICES = {
  '4.19+': ['CloudResourceManager', 'Compute', 'Container', 'DNS', 'File', 'IAM', 'ServiceUsage', 'Storage'],
  '4.19': ['TagManager'],
}
const NAMES_AND_URLS: Row[] = [
  { at: '*.name', unique: true },
  { at: '*.url', required: true },
]

function endpointsOn(platform: Platform): Scope<InstallCluster> {
  return within(platformOf(platform), 'serviceEndpoints')
}

function versionPath(): Format {
  return serviceUrlFormat(/^\/v\d+\/?$/, 'an HTTPS address with no path but a version, such as `/v2`')
}

function ibmCloudRows(): Row[] {
  const apiVersionPath = serviceUrlFormat(
    /^(?:\/api)?\/v\d+\/?$/,
    'an HTTPS address with no path but a version, such as `/v2` or `/api/v2`',
  )
  return [
    ...NAMES_AND_URLS,
    { at: '*.url', releases: '4.15-4.18', format: versionPath() },
    { at: '*.url', releases: '4.19+', format: apiVersionPath },
    {
      at: '*.name',
      oneOfByRelease: IBM_CLOUD_SERVICES,
      severity: 'warning',
      consequence: 'The installer stops on this once it talks to IBM Cloud.',
    },
  ]
}

function gcpRows(): Row[] {
  const rows: Row[] = [
    { at: '*.name', required: true, oneOfByRelease: GCP_SERVICES, unique: true },
    { at: '*.url', required: true, format: serviceUrlFormat(/^/, 'an HTTPS address') },
  ]
  return rows.flatMap((row): Row[] => [
    { ...row, releases: '4.19' },
    { ...row, releases: '4.20', when: { '/publish': 'Internal' } },
  ])
}

export default {
  id: 'public-cloud/service-endpoint',
  severity: 'error',
  releases: '4.5+',
  check: allOf(
    lazyTable(endpointsOn('aws'), () => [
      ...NAMES_AND_URLS,
      { at: '*.url', format: serviceUrlFormat(/^$/, 'an HTTPS address without a path') },
    ]),
    lazyTable(endpointsOn('powervs'), () => [...NAMES_AND_URLS, { at: '*.url', format: versionPath() }]),
    lazyTable(endpointsOn('ibmcloud'), ibmCloudRows),
    lazyTable(endpointsOn('gcp'), gcpRows),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A service has one endpoint, which is an HTTPS address with no more of a path than the cloud allows.',
  why:
    'The scheme may be left out. AWS allows no path, and IBM Cloud and Power VS allow only a version such as `/v2`. ' +
    'GCP had this key in 4.19 and 4.20, and 4.20 reads it only for a private cluster.',
  examples: [
    mutate(onCloud('aws', 'serviceEndpoints:', '- name: ec2', '  url: https://ec2.vpce.example.com'), 'https', 'http'),
  ],
})
