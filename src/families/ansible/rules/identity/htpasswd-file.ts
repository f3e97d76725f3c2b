import { removalOf, renameTo } from '../../../../model/fixes.ts'
import type { Page, Snippet } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import type { Field } from '../../../../syntax/field.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, FALSE } from '../../scopes.ts'
import {
  configuredProviders,
  HTPASSWD,
  HTPASSWD_PATH_KEYS,
  ofKind,
  PROVIDERS,
  providersIn,
} from './common/providers.ts'

const FIXED_PATH = '/etc/origin/master/htpasswd'

/** `file` is the one name that the playbooks can overwrite, and an earlier check refuses even that in some cases. */
function isRefused(path: Field, vars: Field, target: Target): boolean {
  const isManaged = vars.child('openshift_master_manage_htpasswd')
  return path.name !== 'file' || FALSE(isManaged) || (isManaged.isAbsent && !target.isRelease('3.10.28-3.10'))
}

const checkInventory: Check<AnsibleCluster> = (cluster, { target, report }) => {
  for (const vars of everyMaster(cluster, target)) {
    const providers = providersIn(vars).filter((provider) => provider.child('kind').text === HTPASSWD)
    for (const path of providers.flatMap((provider) => HTPASSWD_PATH_KEYS.map((key) => provider.child(key)))) {
      if (!path.value || !target.isRelease('3.10+')) continue
      const stops = isRefused(path, vars, target)
      const outcome = `The installer ${stops ? 'stops on' : 'ignores'} ${path.label}`
      report(path, 'An htpasswd provider may not name its file.', {
        consequence: `${outcome}: the master runs in a pod and always reads \`${FIXED_PATH}\`.`,
        help: 'To copy a file there, set `openshift_master_htpasswd_file`.',
        severity: stops ? 'error' : 'warning',
        onKey: true,
        fix: removalOf(path),
      })
    }
  }
}

const checkMasterConfig: Check<AnsibleCluster> = (cluster, { target, report }) => {
  for (const provider of ofKind(configuredProviders, HTPASSWD)(cluster, target)) {
    const file = provider.child('file')
    if (!file.isUnset) continue
    const misnamed = provider.children.find(({ name }) => name !== 'file' && HTPASSWD_PATH_KEYS.includes(name))
    report(misnamed ?? file, 'The provider has no `file`, from which the master reads the path of the htpasswd file.', {
      consequence: MASTER_FAILS,
      onKey: true,
      fix: misnamed && renameTo(misnamed, 'file'),
    })
  }
}

const masterConfig = (key: string): Snippet => ({
  'master-config.yaml': `
    apiVersion: v1
    kind: MasterConfig
    oauthConfig:
      identityProviders:
        - name: local
          provider:
            kind: ${HTPASSWD}
            ${key}: ${FIXED_PATH}`,
})

export default {
  id: 'identity/htpasswd-file',
  severity: 'error',
  check: allOf(checkInventory, checkMasterConfig),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'From 3.10 an htpasswd provider in the inventory names no file; `master-config.yaml` names it with `file`.',
  why:
    `From 3.10 the master runs in a pod, and the playbooks put the users in \`${FIXED_PATH}\`. They refuse ` +
    '`filename` even when it is that path. Up to 3.9 any path on the master will do.',
  symptom:
    'The sanity checks stop with `contains a provider of kind==HTPasswdPasswordIdentityProvider and filename is set`.',
  reports: ['https://github.com/openshift/openshift-ansible/pull/8047'],
  examples: [
    {
      wrong: `${PROVIDERS}=[{'name': 'local',  'kind': '${HTPASSWD}', 'filename': '/etc/origin/htpasswd'}]`,
      right: `${PROVIDERS}=[{'name': 'local',  'kind': '${HTPASSWD}'}]`,
    },
    { wrong: masterConfig('filename'), right: masterConfig('file') },
  ],
})
