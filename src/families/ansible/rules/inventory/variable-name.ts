import { renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Fix, Rule } from '../../../../model/rule.ts'
import { lazy } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import { GROUP_VARIABLE } from '../../../../syntax/ini/notation.ts'
import type { Place } from '../../../../syntax/source.ts'
import { knownVariables } from '../../facts/variables.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import type { Definition } from '../../load/definitions.ts'
import { keyOf } from '../../load/member.ts'
import { continuationIn, rewriting } from './common/written.ts'

const NAME = /^[\w.-]+$/

/** What comes along when a name is pasted from a shell or a document. */
const litter = lazy(() => new RegExp(`^(?:export|-e?)\\s+|["'\\p{Cf}]`, 'gu'))

function repairOf(field: Definition): Fix | undefined {
  const { file, notation } = field.value
  const { start } = keyOf(field.value)
  const [colon, name] = /^(\w+)\s*:\s+/.exec(field.name) ?? []
  if (colon && notation === GROUP_VARIABLE) {
    return rewriting('Use `=`', { file, start, end: start + colon.length }, () => `${name}=`)
  }
  const meant = field.name.replace(litter(), '').trim().replace(/\s+/g, '_')
  const isClear = (knownVariables().has(meant) || /^ansible_\w+$/.test(meant)) && !field.parent.child(meant).value
  return isClear ? renameTo(field, meant) : undefined
}

export default {
  id: 'inventory/variable-name',
  severity: 'warning',
  check(cluster, { report }) {
    if (!cluster.definitions.named((name) => !NAME.test(name)).length) return
    let continued: Place | undefined
    for (const field of cluster.definitions.all) {
      const { file, start } = field.value
      if (continued?.file === file && start <= continued.end) continue
      const continuation = continuationIn(field)
      continued = continuation && { ...continuation, file }
      if (NAME.test(field.name)) continue
      // What follows the first word may be a value, and so a secret.
      const shown = quote(field.name.replace(/:\s.*/s, ': …'))
      report(field, `Ansible takes ${shown} for the name of a variable.`, {
        consequence: 'Nothing reads it.',
        onKey: true,
        fix: repairOf(field),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A variable's name has only letters, digits and underscores.",
  why:
    'In a `:vars` section, Ansible takes everything before the first `=` for a name. A line from a shell script or a ' +
    'YAML file then sets a variable that nothing reads.',
  examples: [
    { wrong: 'export openshift_clock_enabled=true', right: 'openshift_clock_enabled=true' },
    {
      wrong: 'openshift_docker_options: --log-opt max-size=1M',
      right: 'openshift_docker_options=--log-opt max-size=1M',
    },
  ],
})
