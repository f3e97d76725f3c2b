import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { isSecretName } from '../../../../secrets/names.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { replace } from '../../../../syntax/lines.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import type { Definition } from '../../load/definitions.ts'
import { isInstallerVariable } from './common/importance.ts'
import { bareText, writtenText } from './common/written.ts'

const consequence = 'They become part of the value.'

const CURLY = /^(?:[“‘”’]([^"'“”‘’]*)["'“”‘’]|["']([^"'“”‘’]*)[”’])$/
const UNMATCHED = /^(?:["']([^"']+)["']?|([^"']+)["'])$/

/** One word with a quoted part, as a shell would take it: `v"3.11"`. */
const QUOTED_PART = /^([\w.-]+)(["'])([^\s"']+)\2[\w.-]*$/

function checkEnds(field: Field, { report }: Context): void {
  const { scalar: text } = field
  if (typeof text !== 'string' || !/^["'“”‘’]|["'”’]$/.test(text) || writtenText(field) !== text) return
  const match = CURLY.exec(text) ?? (bareText(field) && !isSecretName(field.name) ? UNMATCHED.exec(text) : null)
  const inner = match?.[1] ?? match?.[2]
  if (inner === undefined) return
  report(field, `The quotes of ${field.label} are curly or do not match.`, {
    consequence,
    fix: fix('Correct the quotes', set(field, inner)),
  })
}

function checkMiddle(field: Definition, { report }: Context): void {
  const [, before, , part] = QUOTED_PART.exec(bareText(field) ?? '') ?? []
  if (!before || !part || !isInstallerVariable(field.name) || isSecretName(field.name)) return
  const { file, start } = field.value
  const marks = [start + before.length, start + before.length + part.length + 1]
  report(field, `The value of ${field.label} has quotes around only a part of it.`, {
    consequence,
    fix: fix('Remove the quotes', () => marks.flatMap((at) => replace({ file, start: at, end: at + 1 }, ''))),
  })
}

export default {
  id: 'inventory/stray-quotes',
  severity: 'warning',
  check(cluster, context) {
    for (const field of cluster.definitions.punctuated) {
      checkEnds(field, context)
      checkMiddle(field, context)
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The quotes around a value are straight, and match.',
  why:
    'Curly quotes from a document or web page, a quote without its partner, and quotes around a part, become part of ' +
    'the value.',
  examples: [
    {
      wrong: 'openshift_master_default_subdomain=“apps.example.com”',
      right: 'openshift_master_default_subdomain=apps.example.com',
    },
    {
      wrong: 'openshift_master_default_subdomain="apps.example.com',
      right: 'openshift_master_default_subdomain="apps.example.com"',
    },
    { wrong: 'openshift_release=v"3.11"', right: 'openshift_release=v3.11' },
  ],
})
