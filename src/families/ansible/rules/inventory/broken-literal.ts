import { parseJson } from '../../../../formats/json.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import { formatWord } from '../../../../syntax/ini/shell.ts'
import { isBrokenAroundHoles } from '../../../../syntax/python/holes.ts'
import { isBracketedLiteral, repairLiteral, withPythonWords } from '../../../../syntax/python/repair.ts'
import { RenderedFile } from '../../../../syntax/template/rendered.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isInstallerVariable, severityOfText } from './common/importance.ts'
import { bareText, isOnHostLine, rewriting } from './common/written.ts'

/** Starts like a list or dictionary, unlike an IPv6 address, a `{SHA}` hash or a password. */
const OPENING = /^[[{](?:\s*["'“‘[{]|\s*$)|^\[[\w\s,./-]+\]$|^\{\s*[\w./-]+\s*:.*\}$/

function brokenLiteralIn(field: Field): string | undefined {
  const { name } = field
  const text = field.value?.file instanceof RenderedFile && field.isUnknown ? field.partialText : field.scalar
  if (typeof text !== 'string' || !OPENING.test(text) || !(isOnHostLine(field) || bareText(field))) return undefined
  const isMeantAsText = name.endsWith('_json') && parseJson(text) !== undefined
  if (!isInstallerVariable(name) || isMeantAsText) return undefined
  return (field.isUnknown ? isBrokenAroundHoles(text) : !isBracketedLiteral(text)) ? text : undefined
}

function repaired(field: Field, text: string): string | undefined {
  const literal = repairLiteral(text)
  return literal && isOnHostLine(field) ? formatWord(literal) : literal
}

export default {
  id: 'inventory/broken-literal',
  severity: 'warning',
  yieldsTo: ['inventory/multi-line-value', 'inventory/lost-quotes', 'inventory/trailing-comment'],
  check(cluster, { report }) {
    for (const field of cluster.definitions.punctuated) {
      const text = brokenLiteralIn(field)
      if (text === undefined) continue
      // Some roles convert text that only has JSON's words in it.
      const hasJsonWords = isBracketedLiteral(withPythonWords(text))
      const cause = hasJsonWords
        ? 'Python writes `True`, `False` and `None`'
        : 'a bracket, comma or quote is missing or out of place'
      const kind = text[0] === '[' ? 'list' : 'dictionary'
      const severity = hasJsonWords ? 'warning' : severityOfText(field, cluster)
      report(field, `${field.label} stays text instead of becoming a ${kind}, because ${cause}.`, {
        severity: parseJson(text) === undefined ? severity : 'notice',
        fix: rewriting('Make it a Python literal', field.value, () => repaired(field, text)),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A list or dictionary in an INI inventory is a valid Python literal.',
  why:
    "Ansible keeps any other value as text, with no message, and a role fails on it much later. JSON's `true`, " +
    '`false` and `null` are not Python. Some roles convert such text and others refuse it, so it is safest to write ' +
    '`True`, `False` and `None`.',
  symptom: "A task far from the cause fails with `'unicode object' has no attribute`, followed by the name of a key.",
  reports: ['https://github.com/openshift/openshift-ansible/issues/2513'],
  examples: [
    {
      wrong: `openshift_master_audit_config={'enabled': true}`,
      right: `openshift_master_audit_config={'enabled': True}`,
    },
    {
      wrong: `openshift_master_open_ports=[{'service': 'metrics', 'port': '9100/tcp'}`,
      right: `openshift_master_open_ports=[{'service': 'metrics', 'port': '9100/tcp'}]`,
    },
    {
      wrong: 'openshift_hosted_registry_storage_access_modes=[ReadWriteMany]',
      right: `openshift_hosted_registry_storage_access_modes=['ReadWriteMany']`,
    },
  ],
})
