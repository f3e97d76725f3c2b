import { serviceUrlFormat } from '../../../../formats/service-url.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'
import { onCloud } from './sample.ts'

const NO_PATH = serviceUrlFormat(/^$/, 'an HTTPS address without a path')
const VERSION_PATH = serviceUrlFormat(/^\/v\d+\/?$/, 'an HTTPS address with no path but a version, such as `/v2`')
const API_VERSION_PATH = serviceUrlFormat(
  /^(?:\/api)?\/v\d+\/?$/,
  'an HTTPS address with no path but a version, such as `/v2` or `/api/v2`',
)

const IBM_CLOUD_SERVICES = {
  '4.15+':
    'CIS COS DNSServices GlobalSearch GlobalTagging HyperProtect IAM KeyProtect ResourceController ResourceManager VPC'.split(
      ' ',
    ),
  '4.17+': ['COSConfig', 'GlobalCatalog'],
}
const GCP_SERVICES = {
  '4.19+': ['CloudResourceManager', 'Compute', 'Container', 'DNS', 'File', 'IAM', 'ServiceUsage', 'Storage'],
  '4.19': ['TagManager'],
}
const GCP_ROWS: Row[] = [
  { at: 'platform.gcp.serviceEndpoints.*.name', required: true, oneOfByRelease: GCP_SERVICES, unique: true },
  { at: 'platform.gcp.serviceEndpoints.*.url', required: true, format: serviceUrlFormat(/^/, 'an HTTPS address') },
]

export default {
  id: 'public-cloud/service-endpoint',
  severity: 'error',
  releases: '4.5+',
  check: table(wholeConfig, [
    ...['aws', 'ibmcloud', 'powervs'].flatMap((name): Row[] => [
      { at: `platform.${name}.serviceEndpoints.*.name`, unique: true },
      { at: `platform.${name}.serviceEndpoints.*.url`, required: true },
    ]),
    { at: 'platform.aws.serviceEndpoints.*.url', format: NO_PATH },
    { at: 'platform.powervs.serviceEndpoints.*.url', format: VERSION_PATH },
    { at: 'platform.ibmcloud.serviceEndpoints.*.url', releases: '4.15-4.18', format: VERSION_PATH },
    { at: 'platform.ibmcloud.serviceEndpoints.*.url', releases: '4.19+', format: API_VERSION_PATH },
    {
      at: 'platform.ibmcloud.serviceEndpoints.*.name',
      oneOfByRelease: IBM_CLOUD_SERVICES,
      severity: 'warning',
      consequence: 'The installer stops on this once it talks to IBM Cloud.',
    },
    ...GCP_ROWS.flatMap((row): Row[] => [
      { ...row, releases: '4.19' },
      { ...row, releases: '4.20', when: { publish: 'Internal' } },
    ]),
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A service has one endpoint, which is an HTTPS address with no more of a path than the cloud allows.',
  why: 'The scheme may be left out. AWS allows no path, and IBM Cloud and Power VS allow only a version such as `/v2`. GCP had this key in 4.19 and 4.20, and 4.20 reads it only for a private cluster.',
  examples: [
    mutate(onCloud('aws', 'serviceEndpoints:', '- name: ec2', '  url: https://ec2.vpce.example.com'), 'https', 'http'),
  ],
})
