import { namesIn, Vocabulary } from '../../secrets/vocabulary.ts'
import { knownVariables } from './facts/variables.ts'

/** Variables that may hold a key, a file's contents or a process's environment, though their names do not say so. */
const MAY_HOLD_SECRET = /_keys?$|_contents|_env(?:_vars)?$|defaults_json$|_sas_url$|_creds$|_credentials$/

const ANSIBLE = `all hosts children vars ansible_host ansible_port ansible_user ansible_connection ansible_ssh_host
  ansible_ssh_port ansible_ssh_user ansible_ssh_private_key_file ansible_become ansible_become_user
  ansible_become_method ansible_sudo ansible_python_interpreter ansible_group_priority`

const IDENTITY_PROVIDERS = `name kind login challenge mappingMethod filename file url ca insecure bindDN attributes id
  email preferredUsername certFile keyFile domainName clientID organizations teams hostname hostedDomain extraScopes
  extraAuthorizeParameters claims urls authorize userInfo logout challengeURL loginURL clientCA clientCommonNames
  headers emailHeaders nameHeaders preferredUsernameHeaders provider`

const REGISTRY_LOGINS = 'host user test_image test_login tls_verify'
const SYSCONFIG = 'HTTP_PROXY HTTPS_PROXY NO_PROXY OPTIONS CONFIG_FILE IMAGE_VERSION DEBUG_LOGLEVEL'

const MASTER_CONFIG = `apiVersion admissionConfig assetConfig corsAllowedOrigins dnsConfig etcdClientInfo imageConfig
  kubernetesMasterConfig masterPublicURL networkConfig oauthConfig projectConfig routingConfig servingInfo`

export const VOCABULARY = new Vocabulary({
  hasHostLines: true,
  keys: () => {
    const variables = [...knownVariables().keys()]
    return [
      ['open', [...variables, ...namesIn(MASTER_CONFIG)]],
      [
        'closed',
        variables.filter((name) => MAY_HOLD_SECRET.test(name) && !/(?:access|secret|admin|user)_key/.test(name)),
      ],
      ['public', namesIn([ANSIBLE, IDENTITY_PROVIDERS, REGISTRY_LOGINS, SYSCONFIG].join(' '))],
      ['public', ['openshift_master_identity_providers', 'identityProviders']],
      ['secret', namesIn('password bindPassword clientSecret ansible_password ansible_ssh_pass ansible_become_pass')],
    ]
  },
})
