import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import { GROUP_VARIABLE } from '../../../../syntax/ini/notation.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isRenderedFirst } from '../../load/references.ts'
import { isOnHostLine, rewriting, writtenText } from './common/written.ts'

function checkValue(field: Field, context: Context): void {
  const { value } = field
  if (!value || value.kind === 'scalar') return
  if (value.kind !== 'unknown') {
    for (const child of isOnHostLine(field) ? [] : field.children) checkValue(child, context)
    return
  }
  const written = writtenText(field)
  const isBare = (isOnHostLine(field) ? /^[^"'{]*\{\{\s/ : /^\{\{\s*[a-z(]/).test(written)
  if (!isBare || isRenderedFirst(value.file)) return
  const mark = ['"', "'"].find((each) => !written.includes(each) && !/[\\\n]/.test(written))
  context.report(field, `The template in ${field.label} is not quoted.`, {
    consequence: 'Ansible cannot read this file unless the template is filled in first.',
    fix: rewriting('Put the value in quotes', value, () => mark && mark + written + mark),
  })
}

export default {
  id: 'inventory/unquoted-template',
  severity: 'warning',
  check(cluster, context) {
    for (const field of cluster.definitions.punctuated)
      if (field.value.notation !== GROUP_VARIABLE) checkValue(field, context)
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A `{{ template }}` is quoted at the start of a YAML value, and on a host line.',
  why:
    'YAML takes a leading `{` for a map, and a host line is split at every space, so Ansible cannot read the file. ' +
    'It works only where another tool fills the file in first, which a name such as `hosts.j2` shows.',
  examples: [
    {
      wrong: { 'group_vars/OSEv3.yml': 'openshift_master_default_subdomain: {{ cluster }}.example.com' },
      right: { 'group_vars/OSEv3.yml': 'openshift_master_default_subdomain: "{{ cluster }}.example.com"' },
    },
  ],
})
