import type { Field } from '../../../../syntax/field.ts'
import { oncePerObject, type ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import type { Reference } from '../../objects/references.ts'
import { machinesOf } from '../metal/common/machines.ts'
import { ownObjectsOf } from './objects.ts'

export interface SecretReference extends Reference {
  /** The entries that a Secret for this purpose has. */
  readonly keys: readonly string[]
  readonly owner: ManifestObject
}

const PULL = ['.dockerconfigjson']
const LOGIN = ['username', 'password']
export const INSTALL_CONFIG = 'install-config.yaml'

const PATHS: { readonly [Name in ManifestObject['kind']]?: Readonly<Record<string, readonly string[]>> } = {
  ClusterInstance: { 'pullSecretRef.name': PULL },
  SiteConfig: { 'pullSecretRef.name': PULL },
  AgentClusterInstall: { 'ignitionEndpoint.caCertificateReference.name': ['tls.crt'] },
  InfraEnv: { 'pullSecretRef.name': PULL },
  HostedCluster: { 'pullSecret.name': PULL, 'sshKey.name': ['id_rsa.pub'] },
  ClusterPool: {
    'pullSecretRef.name': PULL,
    'installConfigSecretTemplateRef.name': [INSTALL_CONFIG],
    'platform.*.credentialsSecretRef.name': [],
  },
  ClusterDeployment: {
    'pullSecretRef.name': PULL,
    'provisioning.installConfigSecretRef.name': [INSTALL_CONFIG],
    'provisioning.sshPrivateKeySecretRef.name': [],
    'platform.*.credentialsSecretRef.name': [],
  },
}

function namespaceBeside({ parent }: Field): Field | undefined {
  return parent?.step === 'caCertificateReference' ? parent.child('namespace') : undefined
}

export const secretReferencesOf = oncePerObject((cluster, owner): SecretReference[] => {
  // The objects of a SiteConfig are made in the namespace of the cluster's name.
  const namespace = owner.kind === 'SiteConfig' ? cluster.name : owner.namespace
  const named = Object.entries(PATHS[owner.kind] ?? {}).flatMap(([pattern, keys]) =>
    owner.spec.existing(pattern).map((name) => ({ name, keys })),
  )
  const logins = machinesOf(cluster, owner).map(({ credentials }) => ({ name: credentials, keys: LOGIN }))
  return [...named, ...logins]
    .filter(({ name }) => name.text)
    .map(({ name, keys }) => ({ kind: 'Secret', name, keys, namespace: namespaceBeside(name) ?? namespace, owner }))
})

/** The references of a cluster's own objects that lead to a Secret in the files. */
export function secretsNamedBy(cluster: ManifestCluster): [SecretReference, secret: ManifestObject][] {
  const among = cluster.companions('Secret')
  if (among.isEmpty) return []
  const references = ownObjectsOf(cluster).flatMap((object) => secretReferencesOf(cluster, object))
  return references.flatMap((reference) => {
    const secret = among.find('Secret', reference.name, reference.namespace)
    return secret ? [[reference, secret]] : []
  })
}

/** An entry of a Secret, from either of its sections. */
export function entryOf({ root }: ManifestObject, key: string): Field {
  const plain = root.child('stringData').child(key)
  return plain.isAbsent ? root.child('data').child(key) : plain
}

export function textOf({ text, parent }: Field): string | undefined {
  return text && parent?.step === 'data' ? Buffer.from(text, 'base64').toString() : text
}
