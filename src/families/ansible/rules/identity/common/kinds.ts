import type { ReleaseRange } from '../../../../../formats/release.ts'
import { HTPASSWD, HTPASSWD_PATH_KEYS, LDAP, OPENID, REQUEST_HEADER } from './providers.ts'

interface Kind {
  readonly required?: readonly string[]
  readonly optional?: readonly string[]
  /** Optional keys that only some releases know. */
  readonly later?: Readonly<Record<string, ReleaseRange>>
}

const CLIENT = ['clientID', 'clientSecret']
const CLIENT_TLS = ['ca', 'certFile', 'keyFile']

/** The kinds that the master knows, with their keys. The playbooks pass those of GitLab on unchecked. */
export const KINDS = new Map<string, Kind | undefined>([
  ['AllowAllPasswordIdentityProvider', {}],
  ['BasicAuthPasswordIdentityProvider', { required: ['url'], optional: CLIENT_TLS }],
  ['DenyAllPasswordIdentityProvider', {}],
  [
    'GitHubIdentityProvider',
    { required: CLIENT, optional: ['organizations'], later: { teams: '3.5+', ca: '3.11.43+', hostname: '3.11.43+' } },
  ],
  ['GitLabIdentityProvider', undefined],
  ['GoogleIdentityProvider', { required: CLIENT, optional: ['hostedDomain'] }],
  [HTPASSWD, { optional: HTPASSWD_PATH_KEYS }],
  ['KeystonePasswordIdentityProvider', { required: ['url', 'domainName'], optional: CLIENT_TLS }],
  [LDAP, { required: ['url', 'attributes'], optional: ['insecure', 'ca', 'bindDN', 'bindPassword'] }],
  [OPENID, { required: [...CLIENT, 'claims', 'urls'], optional: ['ca', 'extraScopes', 'extraAuthorizeParameters'] }],
  [
    REQUEST_HEADER,
    {
      required: ['headers'],
      optional: ['challengeURL', 'loginURL', 'clientCA'],
      later: { clientCommonNames: '3.3+', emailHeaders: '3.3+', nameHeaders: '3.3+', preferredUsernameHeaders: '3.3+' },
    },
  ],
])
