import type { Scope } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../../load/cluster.ts'
import { structureOf } from '../../../load/structure.ts'
import { everyMaster } from '../../../scopes.ts'

export const PROVIDERS = 'openshift_master_identity_providers'
export const HTPASSWD = 'HTPasswdPasswordIdentityProvider'
export const LDAP = 'LDAPPasswordIdentityProvider'
export const OPENID = 'OpenIDIdentityProvider'
export const REQUEST_HEADER = 'RequestHeaderIdentityProvider'

/** From these releases on, the playbooks choose the path of the CA file for LDAP, OpenID and request headers. */
export const CA_PATH_IS_FIXED = '3.10.42+'

/** The htpasswd file's path had these names in an inventory. */
export const HTPASSWD_PATH_KEYS = ['file', 'filename', 'fileName', 'file_name']

export function providersIn(vars: Field): Field[] {
  const list = structureOf(vars.child(PROVIDERS))
  return list.value?.kind === 'list' ? list.children : []
}

export const providerLists: Scope<AnsibleCluster> = (cluster, target) =>
  everyMaster(cluster, target).map((vars) => structureOf(vars.child(PROVIDERS)))

export const inventoryProviders: Scope<AnsibleCluster> = (cluster, target) =>
  everyMaster(cluster, target).flatMap(providersIn)

export const configuredProviders: Scope<AnsibleCluster> = ({ masterConfigs }) =>
  masterConfigs.flatMap((config) => config.all('oauthConfig.identityProviders.*.provider'))

/** In both places a provider's settings stand beside its `kind`. */
export const allProviders: Scope<AnsibleCluster> = (cluster, target) => [
  ...inventoryProviders(cluster, target),
  ...configuredProviders(cluster, target),
]

export function ofKind(scopesOf: Scope<AnsibleCluster>, ...kinds: string[]): Scope<AnsibleCluster> {
  return (cluster, target) =>
    scopesOf(cluster, target).filter((provider) => kinds.includes(provider.child('kind').text ?? ''))
}
