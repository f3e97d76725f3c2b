import { hasHole } from '../../../formats/placeholder.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import type { AnsibleFiles, Definition } from './cluster.ts'
import { nameOf } from './member.ts'

/** The places in these layers that set a variable. */
export function definitionsIn(layers: Iterable<Value>): Definition[] {
  const definitions: Definition[] = []
  for (const layer of layers) {
    if (layer.kind !== 'map' || layer.isImplied) continue
    const parent = new Field(layer)
    const isMerged = layer.members.some(({ key }) => key?.name === '<<')
    for (const member of isMerged ? layer.entries.values() : layer.members) {
      const name = nameOf(member)
      // What the view hides is unknown and cannot be edited.
      if (hasHole(name) || (member.kind === 'unknown' && !member.notation)) continue
      definitions.push(new Field(member, parent, name) as Definition)
    }
  }
  return definitions
}

export function isPunctuated({ value }: Definition): boolean {
  return value.kind !== 'scalar' || /[^\w./:-]/.test(value.text) || value.file.text[value.end] === '#'
}

export function templateWordsIn({ inventories, vars, extraVars }: AnsibleFiles): Set<string> {
  const openings = [...inventories, ...vars, ...extraVars].flatMap(({ text }) => text.split(/\{[{%]/).slice(1))
  return new Set(openings.flatMap((rest) => rest.split(/[}%]\}/, 1)[0]?.match(/\w+/g) ?? []))
}
