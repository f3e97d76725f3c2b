import { patternFormat } from '../../../../../formats/format.ts'
import { urlFormat } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { forObjects, NEWER_HUBS_REFUSE, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { checkUnions } from '../../common/sections.ts'
import { AWS_TAG, AWS_TAGS, AZURE_SUBNET, azureId, LABEL, PLAIN_UUID } from './common/formats.ts'

const AZURE = 'platform.azure'
const IDENTITIES = `${AZURE}.azureAuthenticationConfig`
const KMS = 'secretEncryption.kms'

const checkAws = specTable('', [
  { at: AWS_TAGS, format: AWS_TAG, ...NEWER_HUBS_REFUSE },
  {
    at: 'autoNode.provisionerConfig.karpenter.aws.roleARN',
    format: patternFormat(/^arn:aws(?:-cn|-us-gov)?:iam::\d{12}:role\/.+$/, 'the ARN of an IAM role'),
  },
  {
    at: [`${KMS}.aws.activeKey.arn`, `${KMS}.aws.backupKey.arn`],
    format: patternFormat(/^arn:/, 'an ARN'),
    ...NEWER_HUBS_REFUSE,
  },
  { at: `${KMS}.ibmcloud.keyList.*.url`, format: urlFormat('https'), ...NEWER_HUBS_REFUSE },
])

const checkAzure = specTable('', [
  { at: [`${AZURE}.subnetID`, `${AZURE}.private.privateLink.natSubnetID`], format: AZURE_SUBNET },
  {
    at: [
      `${IDENTITIES}.managedIdentities.controlPlane.*.clientID`,
      `${IDENTITIES}.workloadIdentities.*.clientID`,
      `${KMS}.azure.*.clientID`,
      `${AZURE}.private.privateLink.additionalAllowedSubscriptions.*`,
    ],
    format: PLAIN_UUID,
  },
  {
    at: `${AZURE}.containerRegistry.credentials.managedIdentity.resourceID`,
    format: azureId('Microsoft.ManagedIdentity/userAssignedIdentities/NAME', 'i'),
  },
  { at: `${AZURE}.private.swift.podNetworkInstance`, format: LABEL },
  {
    at: `${IDENTITIES}.workloadIdentities`,
    needs: `${IDENTITIES}.workloadIdentities.controlPlaneOperator`,
    when: { [`${AZURE}.private.type`]: 'PrivateLink' },
  },
  { at: `${KMS}.azure.kms`, excludes: `${KMS}.azure.workloadIdentity` },
  { at: `${KMS}.azure`, needs: `${KMS}.azure.kms`, when: { [`${KMS}.azure.workloadIdentity`]: UNSET } },
])

const checkBlocks = checkUnions([
  { at: AZURE, by: 'topology', blocks: { private: ['Private', 'PublicAndPrivate'] } },
  { at: `${AZURE}.private`, by: 'type', blocks: { privateLink: 'PrivateLink', swift: 'Swift' } },
  {
    at: IDENTITIES,
    by: 'azureAuthenticationConfigType',
    blocks: { managedIdentities: 'ManagedIdentities', workloadIdentities: 'WorkloadIdentities' },
  },
  { at: `${AZURE}.containerRegistry.credentials`, by: 'type', blocks: { managedIdentity: 'ManagedIdentity' } },
])

function checkVaults({ spec }: ManifestObject, { report }: Context): void {
  const [active, backup] = [
    spec.get(`${KMS}.azure.activeKey.keyVaultName`),
    spec.get(`${KMS}.azure.backupKey.keyVaultName`),
  ]
  if (active.text && backup.text && active.text !== backup.text)
    report(backup, 'The backup key must be in the vault of the active key.', {
      related: { 'the vault of the active key': active },
    })
}

export default {
  id: 'hosted/cloud',
  severity: 'error',
  yieldsTo: ['manifest/pattern'],
  check: forObjects('HostedCluster', checkAws, checkAzure, checkBlocks, checkVaults),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The cloud resources that a HostedCluster names must have IDs of the right form.',
  why:
    'This covers roles, tags and keys on AWS, and subnets, identities and key vaults on Azure, where a section with ' +
    'a type also has only the block of that type. What only the newest hubs refuse gets a warning.',
  examples: [
    mutate(
      specOf(
        'hosted-cluster',
        'autoNode:',
        '  provisionerConfig:',
        '    name: Karpenter',
        "    karpenter: { platform: AWS, aws: { roleARN: 'arn:aws:iam::210987654321:role/nodes' } }",
      ),
      'role/',
      'user/',
    ),
  ],
})
