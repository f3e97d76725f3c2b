import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, MISREAD } from '../../scopes.ts'

const AUTH = 'openshift_master_session_auth_secrets'
const ENCRYPTION = 'openshift_master_session_encryption_secrets'

const checkSameCount: Check<AnsibleCluster> = (cluster, { target, report }) => {
  for (const vars of everyMaster(cluster, target)) {
    const [auth, encryption] = [vars.child(AUTH), vars.child(ENCRYPTION)]
    if (!auth.count || !encryption.count || auth.count === encryption.count) continue
    report(encryption, `${encryption.label} must have as many entries as ${auth.label}.`, {
      consequence: INSTALLER_STOPS,
      related: { 'the signing secrets': auth },
    })
  }
}

export default {
  id: 'identity/session-secrets',
  severity: 'error',
  yieldsTo: MISREAD,
  check: allOf(
    table(everyMaster, [
      { at: AUTH, is: 'list', needs: ENCRYPTION },
      { at: ENCRYPTION, is: 'list', needs: AUTH },
      { at: `${AUTH}.*`, minLength: 32 },
      { at: `${ENCRYPTION}.*`, format: patternFormat(/^.{16}(?:.{8}){0,2}$/, '16, 24 or 32 characters long') },
    ]),
    checkSameCount,
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The two lists of session secrets are equally long, and each secret has an allowed length.',
  why:
    'A signing secret has at least 32 characters, and an encryption secret 16, 24 or 32. With neither list, the ' +
    'playbooks generate both.',
  examples: [
    {
      wrong: `${AUTH}=['{{ vault_signing_secret }}']`,
      right: `${AUTH}=['{{ vault_signing_secret }}']\n${ENCRYPTION}=['{{ vault_encryption_secret }}']`,
    },
  ],
})
