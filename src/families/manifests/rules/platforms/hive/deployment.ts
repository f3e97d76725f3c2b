import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { not, SET, UNSET } from '../../../../../model/table/row.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import { forObjects, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'

const NOT_INSTALLED = (spec: Field): boolean => not(true)(spec.child('installed'))
const MANAGED_DNS = ['aws', 'azure', 'gcp']
const GROUP = 'extensions.hive.openshift.io'

const checkMethod = specTable('', [
  { at: ['/metadata.name', 'clusterName'], maxLength: 63 },
  { at: 'provisioning', excludes: 'clusterInstallRef', when: NOT_INSTALLED },
  { at: 'provisioning', required: true, when: { installed: not(true), clusterInstallRef: UNSET } },
  {
    at: 'provisioning.installConfigSecretRef.name',
    required: true,
    when: (spec) => NOT_INSTALLED(spec) && spec.child('provisioning').isSet && spec.child('clusterInstallRef').isUnset,
  },
  { at: 'provisioning.sshPrivateKeySecretRef', needs: 'provisioning.sshPrivateKeySecretRef.name' },
  { at: 'provisioning.manifestsConfigMapRef', excludes: 'provisioning.manifestsSecretRef' },
  {
    at: 'provisioning.manifestsSecretRef',
    required: true,
    when: { 'platform.ibmcloud': SET, provisioning: SET, 'provisioning.manifestsConfigMapRef': UNSET },
  },
  {
    at: 'clusterPoolRef.claimName',
    forbidden: true,
    severity: 'warning',
    consequence: 'The hub refuses the object, unless it is restoring a backup.',
  },
  {
    at: 'manageDNS',
    forbidden: true,
    zeroIsUnset: true,
    when: (spec) => MANAGED_DNS.every((name) => spec.get(`platform.${name}`).isUnset),
    help: 'Hive manages DNS only on AWS, Azure and GCP.',
  },
  {
    at: 'platform.azure.baseDomainResourceGroupName',
    required: true,
    when: { manageDNS: true, 'platform.azure': SET },
  },
  { at: ['certificateBundles.*.name', 'certificateBundles.*.certificateSecretRef.name'], required: true },
])

const checkInstallReference = specTable('clusterInstallRef', [
  { at: 'kind', oneOf: ['AgentClusterInstall', 'ImageClusterInstall'], when: { group: GROUP } },
  { at: 'group', oneOf: [GROUP], fixTo: GROUP, when: { kind: 'AgentClusterInstall' } },
  { at: 'version', oneOf: ['v1beta1'], fixTo: 'v1beta1', when: { kind: 'AgentClusterInstall' } },
])

export default {
  id: 'hive/deployment',
  severity: 'error',
  yieldsTo: ['manifest/required', 'cluster/name'],
  check: allOf(
    forObjects('ClusterDeployment', checkMethod, checkInstallReference),
    forObjects('ClusterPool', specTable('', [{ at: '/metadata.name', maxLength: 63 }])),
  ),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary:
    'A ClusterDeployment says in one way how its cluster is installed, and passes the rest of the webhook of Hive.',
  why:
    'Unless it is `installed`, it has either `provisioning`, with an install-config, or a `clusterInstallRef` of a ' +
    'kind that Hive knows. Names have at most 63 characters, and Hive manages DNS only on AWS, Azure and GCP.',
  examples: [
    mutate(specOf('cluster-deployment', 'manageDNS: false'), 'false', 'true'),
    mutate(
      specOf(
        'cluster-deployment',
        `clusterInstallRef: { group: ${GROUP}, version: v1beta1, kind: AgentClusterInstall, name: edge }`,
      ),
      'v1beta1',
      'v1',
    ),
  ],
})
