import { posix } from 'node:path'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { everyMaster, TRUE } from '../../scopes.ts'
import {
  CA_PATH_IS_FIXED,
  configuredProviders,
  LDAP,
  OPENID,
  providersIn,
  REQUEST_HEADER,
} from '../identity/common/providers.ts'

const CONFIG_FOLDER = '/etc/origin/master'
const MOUNTED = [CONFIG_FOLDER, '/etc/origin/cloudprovider', '/var/lib/origin', '/etc/pki']
/** Later patches mount this folder too, when the audit log lies in it. */
const AUDIT_MOUNT = { folder: '/var/log/origin', releases: '3.10.88-3.10, 3.11.55+' } as const

const LOG_IS_LOST = 'The log never reaches the host, and later runs of the playbooks may refuse the master.'

const TLS_FILES = ['ca', 'clientCA', 'certFile', 'keyFile']
const SECRET_FILES = ['bindPassword', 'clientSecret'].flatMap((key) => [`${key}.file`, `${key}.keyFile`])
const PROVIDER_FILES = [...TLS_FILES, 'client_ca', 'cert_file', 'key_file', ...SECRET_FILES]
const AUDIT_FILES = ['auditFilePath', 'policyFile', 'webHookKubeConfig']
const ARGUMENT_FILES = ['cloud-config.*', 'experimental-encryption-provider-config.*']
const CONFIG_FILES = [
  ...['servingInfo', 'servingInfo.namedCertificates.*', 'etcdClientInfo', 'kubeletClientInfo'].flatMap((section) =>
    TLS_FILES.map((key) => `${section}.${key}`),
  ),
  ...ARGUMENT_FILES.map((argument) => `kubernetesMasterConfig.apiServerArguments.${argument}`),
  'authConfig.requestHeader.clientCA',
  'imagePolicyConfig.additionalTrustedCA',
  'kubernetesMasterConfig.schedulerConfigFile',
  'masterClients.openshiftLoopbackKubeConfig',
  'oauthConfig.masterCA',
  'oauthConfig.sessionConfig.sessionSecretsFile',
  'oauthConfig.templates.*',
  'serviceAccountConfig.masterCA',
  'serviceAccountConfig.privateKeyFile',
  'serviceAccountConfig.publicKeyFiles.*',
]

function below(field: Field, patterns: readonly string[]): Field[] {
  return field.isPresent ? patterns.flatMap((pattern) => field.all(pattern)) : []
}

function auditPaths(audit: Field): Field[] {
  return TRUE(audit.child('enabled')) ? below(audit, AUDIT_FILES) : []
}

function inventoryPaths(vars: Field): Field[] {
  return [
    ...auditPaths(structureOf(vars.child('openshift_master_audit_config'))),
    ...structureOf(vars.child('openshift_master_oauth_templates')).children,
    ...below(structureOf(vars.child('osm_api_server_args')), ARGUMENT_FILES),
    ...below(vars, ['openshift_master_oauth_template', 'openshift_master_session_secrets_file']),
    ...providersIn(vars).flatMap((provider) => below(provider, PROVIDER_FILES)),
  ]
}

function configPaths(config: Field): Field[] {
  return [...auditPaths(config.child('auditConfig')), ...below(config, CONFIG_FILES)]
}

/** A relative path starts from the master's own folder. */
function liesIn(folder: string, path: string): boolean {
  return posix.resolve(CONFIG_FOLDER, path).startsWith(`${folder}/`)
}

function isReplacedCa({ name, parent }: Field, target: Target): boolean {
  const kind = parent?.child('kind').text
  const isFixed = name === 'ca' ? kind === LDAP || kind === OPENID : name === 'clientCA' && kind === REQUEST_HEADER
  return isFixed && target.isRelease(CA_PATH_IS_FIXED)
}

function isOutsidePod({ name, text }: Field, target: Target): boolean {
  if (text === undefined || MOUNTED.some((folder) => liesIn(folder, text))) return false
  if (name !== 'auditFilePath') return true
  if (text.startsWith('/dev/')) return false
  return !(liesIn(AUDIT_MOUNT.folder, text) && target.isRelease(AUDIT_MOUNT.releases))
}

export default {
  id: 'master/unmounted-path',
  severity: 'error',
  releases: '3.10+',
  check(cluster, { target, report }) {
    const inInventory = everyMaster(cluster, target).flatMap(inventoryPaths)
    const inConfigs = [
      ...cluster.masterConfigs.flatMap(configPaths),
      ...configuredProviders(cluster, target).flatMap((provider) => below(provider, ['file', ...PROVIDER_FILES])),
    ]
    for (const path of [...inInventory, ...inConfigs].filter((each) => isOutsidePod(each, target))) {
      const problem = `${path.label} is ${path.shown}, which the master's pod cannot see.`
      if (inInventory.includes(path) && isReplacedCa(path, target)) {
        report(path, problem, {
          consequence: 'The installer puts a path of its own in its place.',
          severity: 'warning',
        })
      } else {
        const isLog = path.name === 'auditFilePath'
        report(path, problem, {
          consequence: isLog ? LOG_IS_LOST : MASTER_FAILS,
          help: `Keep the file under ${quoteAll(MOUNTED)}.`,
          severity: isLog ? 'warning' : 'error',
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Every file that the master reads or writes lies in a folder that its pod mounts.',
  why:
    `From 3.10 the master runs in a pod that sees only ${quoteAll(MOUNTED, 'and')} of its host. From 3.10.88 and ` +
    `3.11.55 the audit log may lie in \`${AUDIT_MOUNT.folder}\` too. A master starts with its audit log elsewhere, ` +
    'so that only warns. Paths on the Ansible host, such as `openshift_master_htpasswd_file`, may lie anywhere.',
  symptom:
    "The install fails with `Control plane pods didn't come up`. The API pod logs `could not read file` for a file " +
    'that is there on the host.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/9833',
    'https://github.com/openshift/openshift-docs/issues/12351',
  ],
  examples: [
    {
      wrong: `openshift_master_audit_config={"enabled": true, "auditFilePath": "/var/log/audit/openshift.log"}`,
      right: `openshift_master_audit_config={"enabled": true, "auditFilePath": "/var/lib/origin/audit.log"}`,
    },
    {
      wrong: `openshift_master_oauth_templates={'login': '/opt/brand/login.html'}`,
      right: `openshift_master_oauth_templates={'login': '/etc/origin/master/login.html'}`,
    },
  ],
})
