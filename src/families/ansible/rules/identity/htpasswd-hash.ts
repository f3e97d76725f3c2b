import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { everyMaster } from '../../scopes.ts'
import { HTPASSWD, PROVIDERS, providersIn } from './common/providers.ts'

const USERS = 'openshift_master_htpasswd_users'

/** MD5, bcrypt and SHA-1, as `htpasswd` writes them. */
const HASH = /^(?:\$apr1\$|\$2[aby]\$|\{SHA\})/

function mayUseHtpasswd(vars: Field): boolean {
  const kinds = providersIn(vars).map((provider) => provider.child('kind'))
  return vars.child(PROVIDERS).isUnknown || kinds.some((kind) => kind.isUnknown || kind.text === HTPASSWD)
}

export default {
  id: 'identity/htpasswd-hash',
  severity: 'warning',
  check(cluster, { target, report }) {
    for (const vars of everyMaster(cluster, target)) {
      const users = structureOf(vars.child(USERS))
      if (users.value?.kind !== 'map' || !mayUseHtpasswd(vars)) continue
      for (const user of users.children) {
        if (user.text === undefined || HASH.test(user.text)) continue
        // The value is likely a password, so the finding stands on the name.
        report(user, `An entry of ${users.label} is no password hash that the master reads.`, {
          consequence: 'The user cannot log in.',
          help: 'Write what `htpasswd -nB NAME` prints after the colon.',
          onKey: true,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

const withEntry = (entry: string): string =>
  `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}'}]\n${USERS}={'admin': '${entry}'}`

export const page = (): Page => ({
  summary: `Each entry of \`${USERS}\` is an MD5, bcrypt or SHA-1 hash.`,
  why:
    'The playbooks copy each value into the htpasswd file as it stands. The master takes it for a hash, so a plain ' +
    'password matches nothing.',
  symptom: 'The install succeeds, and the login is refused.',
  examples: [{ wrong: withEntry('Spring-2018'), right: withEntry('{{ vault_admin_hash }}') }],
})
