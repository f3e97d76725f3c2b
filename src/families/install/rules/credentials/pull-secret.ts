import { parsePullSecret } from '../../../../formats/pull-secret.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Fix, type Rule, type Severity } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { isNamedAsTemplate } from '../../../../support/template-names.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'

const SHAPE = '`{"auths":{"<registry>":{"auth":"<base64>"}}}`'
const FAULTS = { json: 'is not valid JSON', shape: 'is JSON of the wrong shape', 'no-auths': 'has no `auths` object' }

/** The secret as Python prints it, as a Secret stores it, or without its outer object. */
function repair(secret: Field, text: string): Fix | undefined {
  const readings = [text.replaceAll("'", '"'), Buffer.from(text, 'base64').toString(), `{"auths":${text}}`, `{${text}}`]
  const json = readings.find((reading) => parsePullSecret(reading).auths?.size)
  return json === undefined ? undefined : fix('Write it as a JSON object with `auths`', set(secret, json))
}

/** In a template, a later step may replace a short text that is neither a path nor a secret in the wrong form. */
function severityOf(secret: Field, text: string): Severity | undefined {
  const isReal = /[\w+/]{40}|^[~.]*\/|\.(?:json|txt)$/.test(text) || repair(secret, text) !== undefined
  return !isReal && isNamedAsTemplate(secret.value?.file.path ?? '') ? 'warning' : undefined
}

export default {
  id: 'credentials/pull-secret',
  severity: 'error',
  check({ config }, { report }) {
    const secret = config.child('pullSecret')
    const { text } = secret
    if (!text?.trim()) return
    const { auths, fault } = parsePullSecret(text)
    if (fault) {
      report(secret, `${secret.label} ${FAULTS[fault]}, but must look like ${SHAPE}.`, {
        consequence: INSTALLER_STOPS,
        severity: severityOf(secret, text),
        fix: repair(secret, text),
      })
      return
    }
    const bare = Array.from(auths).filter(([, entry]) => !('auth' in entry || 'credsStore' in entry))
    if (!bare.length) return
    const registries = bare.map(([registry]) => registry)
    report(secret, `${secret.label} has no \`auth\` for ${quoteAll(registries, 'and')}.`, {
      consequence: INSTALLER_STOPS,
      severity: severityOf(secret, text),
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`pullSecret` must be JSON with credentials for each registry under `auths`.',
  why:
    'The installer refuses any other shape. An absent or empty pull secret passes here, since most repositories add ' +
    'it just before the install. A dummy in a template only warns.',
  examples: [
    {
      wrong: `pullSecret: "{'auths':{'registry.example.com':{'auth':'aWQ6cGFzcw=='}}}"`,
      right: `pullSecret: '{"auths":{"registry.example.com":{"auth":"aWQ6cGFzcw=="}}}'`,
    },
  ],
})
