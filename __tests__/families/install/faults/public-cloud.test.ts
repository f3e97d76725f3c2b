import { AWS, AZURE, GCP, IBM_CLOUD, POWER_VS } from './clusters.ts'
import { error, faults, warning } from './table.ts'

faults('public-cloud/region', { base: AZURE }, [warning('platform.azure.region: <<eastus|us-east>>')])

const endpoint = (name, path = '') => `{ name: ${name}, url: 'https://api.example.com${path}' }`
const WITHOUT_URL = 'serviceEndpoints: [{ name: IAM, <<url: api.example.com|>> }]'
const REPEATED = `serviceEndpoints: [${endpoint('IAM')}, ${endpoint('<<VPC|IAM>>')}]`

faults('public-cloud/service-endpoint', { base: AWS, under: 'platform.aws' }, [error(WITHOUT_URL, { line: '- name' })])

faults('public-cloud/service-endpoint', { base: POWER_VS, under: 'platform.powervs' }, [
  error(REPEATED),
  error(`serviceEndpoints: [${endpoint('IAM', '<<|/api>>/v2')}]`),
])

faults('public-cloud/service-endpoint', { base: IBM_CLOUD, under: 'platform.ibmcloud' }, [
  error(REPEATED),
  error(`serviceEndpoints: [${endpoint('IAM', '/<<api|iam>>/v2')}]`),
  warning(`serviceEndpoints: [${endpoint('<<IAM|Billing>>')}]`),
])

for (const [release, publish] of [
  ['4.19', 'External'],
  ['4.20', 'Internal'],
]) {
  faults('public-cloud/service-endpoint', { base: `${GCP}, publish: ${publish}`, under: 'platform.gcp', release }, [
    error(`serviceEndpoints: [${endpoint('<<IAM|Billing>>')}]`),
    error("serviceEndpoints: [{ name: IAM, url: '<<https|http>>://api.example.com' }]"),
  ])
}

faults('public-cloud/shared-network-credentials', { base: AWS }, [
  error('platform.aws.hostedZoneRole: role, credentialsMode: <<Manual|Mint>>', { line: 'hostedZoneRole' }),
])

faults('public-cloud/zone', { base: AZURE }, [warning("compute.0.platform.azure.zones: ['<<|zone>>1']")])

faults('alibabacloud/vpc', { base: 'platform.alibabacloud: { region: cn-hangzhou, vpcID: vpc-1 }', release: '4.15' }, [
  error('platform.alibabacloud.vswitchIDs: [vsw-1, <<vsw-2|vsw-1>>]'),
])
