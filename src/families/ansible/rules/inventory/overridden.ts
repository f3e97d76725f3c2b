import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { groupBy } from '../../../../support/grouping.ts'
import { quote } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster, GroupVars } from '../../load/cluster.ts'
import { disagree, placeKeyOf } from './common/rivals.ts'

interface Setting {
  readonly layer: GroupVars
  readonly field: Field
}

/** The rival that wins on every host of a setting's group. A child group is taken to mean it. */
function winnerOver(
  { layer, field }: Setting,
  rivalsByPlace: ReadonlyMap<string, Setting[]>,
  cluster: AnsibleCluster,
): Setting | undefined {
  if (!cluster.group(layer.group).hosts.length) return undefined
  const effective = cluster.varsOf(layer.group).map((vars) => vars.child(field.name))
  if (!effective.every((each) => disagree(field, each))) return undefined
  const winner = effective[0] && rivalsByPlace.get(placeKeyOf(effective[0]))?.[0]
  return winner?.layer.isBelow(layer.group) ? undefined : winner
}

function placeOf(winner: Setting, loser: Field): string {
  const file = winner.field.value?.file
  return file && file !== loser.value?.file ? `in ${quote(file.path)}` : `for ${quote(winner.layer.group)}`
}

export default {
  id: 'inventory/overridden',
  severity: 'warning',
  check(cluster, { report }) {
    const settings = cluster.groupVars.flatMap((layer) => layer.vars.children.map((field) => ({ layer, field })))
    for (const rivals of groupBy(settings, ({ field }) => field.name).values()) {
      if (rivals.length < 2) continue
      const byPlace = groupBy(rivals, ({ field }) => placeKeyOf(field))
      for (const setting of rivals) {
        const winner = winnerOver(setting, byPlace, cluster)
        if (!winner) continue
        const { field, layer } = setting
        report(
          field,
          `The value of ${field.label} ${placeOf(winner, field)} wins on every host of ${quote(layer.group)}.`,
          {
            consequence: 'This one has no effect.',
            related: { 'the value that wins': winner.field },
            onKey: true,
          },
        )
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A group's variable takes effect on at least one of its hosts.",
  why:
    'Every file under `group_vars`, even `group_vars/all`, beats every `:vars` section. Between two groups of equal ' +
    'depth the later name wins, so `nodes` beats `masters`. A child group or a host that overrides a value is taken ' +
    'to mean it.',
  examples: [
    {
      wrong: { hosts: 'debug_level=4', 'group_vars/all.yml': 'debug_level: 2' },
      right: { hosts: 'debug_level=4', 'group_vars/all.yml': 'ansible_user: root' },
    },
  ],
})
