import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { groupBy } from '../../../../support/grouping.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { disagree, isSamePlace } from './common/rivals.ts'

export default {
  id: 'inventory/overridden',
  severity: 'warning',
  check(cluster, { report }) {
    const settings = cluster.groupVars.flatMap((layer) => layer.vars.children.map((field) => ({ layer, field })))
    for (const [name, rivals] of groupBy(settings, ({ field }) => field.name)) {
      if (rivals.length < 2) continue
      for (const { layer, field } of rivals) {
        const kinds = cluster.varsOf(layer.group)
        if (!cluster.group(layer.group).hosts.length || !kinds.every((vars) => disagree(field, vars.child(name))))
          continue
        const { value } = kinds[0]!.child(name)
        const winner = rivals.find((rival) => isSamePlace(rival.field.value, value))
        const { group, lineage } = winner?.layer ?? layer
        if (!winner || (group !== layer.group && lineage.has(layer.group))) continue
        const where =
          winner.field.value!.file === field.value!.file
            ? `for ${quote(group)}`
            : `in ${quote(winner.field.value!.file.path)}`
        report(
          field,
          `${field.label} has no effect here, because its value ${where} wins on every host of ${quote(layer.group)}.`,
          { related: { UNLABELLED: winner.field }, onKey: true },
        )
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A group's variable takes effect on at least one of its hosts.",
  why: 'Every file under `group_vars`, even `group_vars/all`, beats every `:vars` section. Between two groups of equal depth the later name wins, so `nodes` beats `masters`. A child group or a host that overrides a value is taken to mean it.',
  examples: [
    {
      wrong: { hosts: 'debug_level=4', 'group_vars/all.yml': 'debug_level: 2' },
      right: { hosts: 'debug_level=4', 'group_vars/all.yml': 'ansible_user: root' },
    },
  ],
})
