import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { disagree } from './common/rivals.ts'

function reportLoser(loser: Field, winner: Field, { report }: Context): void {
  if (!loser.isWritten || !disagree(loser, winner)) return
  report(loser, `${loser.label} is set again.`, {
    consequence: 'This value has no effect.',
    related: { 'the value that wins': winner },
    onKey: true,
  })
}

export default {
  id: 'inventory/repeated-variable',
  severity: 'warning',
  check({ definitions, hosts }, context) {
    for (const field of definitions.repeated) reportLoser(field, field.parent.child(field.name), context)
    for (const { ownLayers } of hosts) {
      if (ownLayers.length < 2) continue
      // One host may differ from the others of its range.
      const layers = ownLayers
        .map((layer) => new Field(layer))
        .filter((vars) => vars.count !== 0 && !vars.name.includes('['))
      const winners = new Map<string, Field>()
      for (const field of layers.reverse().flatMap((vars) => vars.children)) {
        const winner = winners.get(field.name)
        if (winner) reportLoser(field, winner, context)
        else winners.set(field.name, field)
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A section, file or host gives a variable one value.',
  why:
    'The last value wins, with no message. Lists and dictionaries are replaced, not merged. A host has one set of ' +
    'variables, whichever groups its lines stand in.',
  examples: [
    { wrong: 'debug_level=4\ndebug_level=2', right: 'debug_level=2' },
    {
      wrong: '[masters]\nmaster1.example.com debug_level=4\n\n[etcd]\nmaster1.example.com debug_level=2',
      right: '[masters]\nmaster1.example.com debug_level=4\n\n[etcd]\nmaster1.example.com',
    },
  ],
})
