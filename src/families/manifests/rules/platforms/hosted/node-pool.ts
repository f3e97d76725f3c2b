import { patternFormat } from '../../../../../formats/format.ts'
import { urlFormat } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { not, SET, UNSET } from '../../../../../model/table/row.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import { LABEL_KEY } from '../../common/names.ts'
import { forObjects, NEWER_HUBS_REFUSE, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { checkRange, checkUnions } from '../../common/sections.ts'
import { AWS_TAG, AWS_TAGS, AZURE_SUBNET, azureId, IMAGE, LABEL, PAUSE } from './common/formats.ts'

const NO_NODES = { consequence: 'The pool gets no nodes.' } as const
const MARKETPLACE = ['publisher', 'offer', 'sku', 'version']

const checkPool = specTable('', [
  { at: 'clusterName', format: LABEL },
  { at: 'release.image', format: IMAGE },
  { at: 'pausedUntil', format: PAUSE },
  { at: 'replicas', excludes: 'autoScaling' },
  { at: 'autoScaling.min', min: 1, when: { 'platform.type': not('AWS', 'Azure') } },
  { at: 'taints.*.key', format: LABEL_KEY },
  {
    at: 'taints.*.value',
    format: patternFormat(
      /^[a-z\d](?:[\w.-]*[a-z\d])?$/i,
      'made of letters and digits, with dots, hyphens or underscores between them',
    ),
  },
  {
    at: 'management.replace.rollingUpdate',
    required: true,
    when: { 'management.upgradeType': 'Replace', 'management.replace.strategy': 'RollingUpdate' },
    ...NO_NODES,
  },
  { at: 'arch', oneOf: ['amd64', 'arm64'], when: { 'platform.type': ['AWS', 'Azure', 'GCP', 'None'] }, ...NO_NODES },
  { at: 'arch', oneOf: ['amd64', 's390x'], when: { 'platform.type': 'KubeVirt' }, ...NO_NODES },
  { at: 'arch', oneOf: ['amd64'], when: { 'platform.type': 'OpenStack' }, ...NO_NODES },
  { at: 'arch', oneOf: ['amd64'], when: { 'platform.aws.imageType': 'Windows' } },
  { at: 'arch', noneOf: ['s390x'], when: { 'platform.type': 'Agent' }, ...NEWER_HUBS_REFUSE },
  { at: 'arch', oneOf: ['ppc64le'], when: { 'platform.type': 'PowerVS' }, severity: 'warning', ...NO_NODES },
  { at: AWS_TAGS, format: AWS_TAG, ...NEWER_HUBS_REFUSE },
])

const checkAws = allOf(
  specTable('platform.aws.subnet', [
    {
      at: 'id',
      required: true,
      format: patternFormat(/^subnet-/, 'an ID that starts with `subnet-`'),
      when: { filters: UNSET },
    },
    { at: 'filters', forbidden: true, when: { id: ({ text = '' }) => text.startsWith('subnet-') } },
  ]),
  specTable('platform.aws.placement', [
    { at: 'capacityReservation', forbidden: true, when: { tenancy: 'host' } },
    { at: 'capacityReservation', forbidden: true, when: { marketType: 'Spot' } },
    { at: 'tenancy', oneOf: ['default'], when: { marketType: 'Spot' } },
    { at: 'capacityReservation', required: true, when: { marketType: 'CapacityBlocks' } },
    { at: 'capacityReservation.id', required: true, when: { 'capacityReservation.marketType': 'CapacityBlocks' } },
    { at: 'capacityReservation.id', format: patternFormat(/^cr-[a-f\d]{17}$/, '`cr-` and 17 hexadecimal digits') },
    { at: 'capacityReservation.preference', noneOf: ['Open', 'None'], when: { 'capacityReservation.id': SET } },
  ]),
)

const checkAzure = allOf(
  specTable('platform.azure', [
    { at: 'availabilityZone', oneOf: ['1', '2', '3'] },
    { at: 'subnetID', format: AZURE_SUBNET },
    { at: 'osDisk.encryptionSetID', format: azureId('Microsoft.Compute/diskEncryptionSets/NAME') },
    { at: 'diagnostics.userManaged.storageAccountURI', format: urlFormat('https') },
  ]),
  specTable('platform.azure.image.azureMarketplace', [
    {
      at: '',
      needs: MARKETPLACE,
      when: (image) => image.child('imageGeneration').isUnset || MARKETPLACE.some((key) => image.child(key).isSet),
    },
  ]),
)

const checkBlocks = checkUnions([
  { at: 'management', by: 'upgradeType', blocks: { inPlace: 'InPlace' }, optional: ['inPlace'] },
  { at: 'management.replace', by: 'strategy', blocks: { rollingUpdate: 'RollingUpdate' }, optional: ['rollingUpdate'] },
  { at: 'platform.aws.placement', by: 'marketType', blocks: { spot: 'Spot' }, optional: ['spot'] },
  { at: 'platform.azure.diagnostics', by: 'storageAccountType', blocks: { userManaged: 'UserManaged' } },
  {
    at: 'platform.azure.image',
    by: 'type',
    blocks: { imageID: 'ImageID', azureMarketplace: 'AzureMarketplace' },
    optional: ['azureMarketplace'],
  },
])

export default {
  id: 'hosted/node-pool',
  severity: 'error',
  yieldsTo: ['manifest/pattern'],
  check: forObjects(
    'NodePool',
    checkPool,
    checkAws,
    checkAzure,
    checkBlocks,
    checkRange('autoScaling.min', 'autoScaling.max'),
  ),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A NodePool must pass the validation rules of its definition and its controller.',
  why:
    'It has `replicas` or `autoScaling`, only the upgrade settings of its type, well-formed taints, and an ' +
    'architecture that its platform has. Subnets, reservations and images on AWS and Azure have fixed forms.',
  examples: [
    {
      wrong: specOf('node-pool', 'replicas: 2', 'autoScaling: { min: 2, max: 4 }'),
      right: specOf('node-pool', 'autoScaling: { min: 2, max: 4 }'),
    },
    mutate(
      specOf('node-pool', 'management: { upgradeType: InPlace, inPlace: { maxUnavailable: 1 } }'),
      'InPlace',
      'Replace',
    ),
  ],
})
