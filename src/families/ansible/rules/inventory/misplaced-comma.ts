import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import { GROUP_VARIABLE } from '../../../../syntax/ini/notation.ts'
import { replace } from '../../../../syntax/lines.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { rewriting, writtenText } from './common/written.ts'

function checkItems(collection: Field, context: Context): void {
  for (const child of collection.children) {
    checkItems(child, context)
    const { value } = child
    const written = typeof child.step === 'number' && child.text ? writtenText(child) : ''
    const first = /^(?:'[^'\\]*'|"[^"\\]*")(?= +["'])/.exec(written)?.[0]
    if (!first || !value) continue
    context.report(child, `Two items of ${child.label} have no comma between them.`, {
      consequence: `They are joined into ${child.shown}.`,
      fix: rewriting('Add the comma', value, () => `${first},${written.slice(first.length)}`),
    })
  }
}

export default {
  id: 'inventory/misplaced-comma',
  severity: 'warning',
  check(cluster, context) {
    for (const field of cluster.definitions.punctuated) {
      const { value } = field
      if (value.notation !== GROUP_VARIABLE) continue
      checkItems(field, context)
      if (value.kind !== 'list' || value.members.length !== 1 || value.members[0]?.start !== value.start) continue
      const { file, end } = value
      const comma = { file, start: end, end: file.text.indexOf(',', end) + 1 }
      context.report(field, `The comma after ${field.label} makes it a list with the value as its one item.`, {
        fix: fix('Remove the comma', () => replace(comma, '')),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'In an INI value, commas stand between the items of a list and not after the value.',
  why:
    "Both slips leave a valid Python literal: `['a' 'b']` is a list of the one item `ab`, and `'a',` is a list " +
    'instead of text.',
  examples: [
    {
      wrong: `osm_custom_cors_origins=['a.example.com' 'b.example.com']`,
      right: `osm_custom_cors_origins=['a.example.com', 'b.example.com']`,
    },
    { wrong: `openshift_master_api_port=8443,`, right: `openshift_master_api_port=8443` },
  ],
})
