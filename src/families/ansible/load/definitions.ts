import { hasHole } from '../../../formats/placeholder.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import type { AnsibleFiles } from './cluster.ts'
import { nameOf } from './member.ts'

/** A place that sets a variable, inside its section, line or file. */
export type Definition = Field & { readonly value: Value; readonly parent: Field }

const PUNCTUATION = /[^\w./:-]/

function isPunctuated(value: Value): boolean {
  return value.kind !== 'scalar' || PUNCTUATION.test(value.text) || value.file.text[value.end] === '#'
}

/** Every place that sets a variable, whether or not it wins. One walk sorts them out for all rules. */
export class Definitions {
  readonly all: Definition[] = []
  /** So that a name on 20,000 hosts is judged once. */
  readonly byName = new Map<string, Definition[]>()
  /** Those whose value is more than one plain word, which alone a slip in quotes, brackets or comments can touch. */
  readonly punctuated: Definition[] = []
  /** Those whose section, line or file sets the variable again. */
  readonly repeated: Definition[] = []

  constructor(layers: Iterable<Value>) {
    for (const layer of layers) {
      if (layer.kind !== 'map' || layer.isImplied) continue
      const parent = new Field(layer)
      const isMerged = layer.members.some((member) => nameOf(member) === '<<')
      const hasRepeats = layer.members.length > layer.entries.size
      for (const member of isMerged ? layer.entries.values() : layer.members) {
        const name = nameOf(member)
        // What the view hides is unknown and cannot be edited.
        if (hasHole(name) || (member.kind === 'unknown' && !member.notation)) continue
        const definition = new Field(member, parent, name) as Definition
        this.all.push(definition)
        const namesakes = this.byName.get(name)
        if (namesakes) namesakes.push(definition)
        else this.byName.set(name, [definition])
        if (isPunctuated(member)) this.punctuated.push(definition)
        if (hasRepeats && layer.entries.get(name) !== member) this.repeated.push(definition)
      }
    }
  }

  /** Those of the variables whose names pass a test, which each name takes once. */
  named(isWanted: (name: string) => boolean): Definition[] {
    return [...this.byName.keys()].filter(isWanted).flatMap((name) => this.byName.get(name) ?? [])
  }
}

export function templateWordsIn({ inventories, vars, extraVars }: AnsibleFiles): Set<string> {
  const openings = [...inventories, ...vars, ...extraVars].flatMap(({ text }) => text.split(/\{[{%]/).slice(1))
  return new Set(openings.flatMap((rest) => rest.split(/[}%]\}/, 1)[0]?.match(/\w+/g) ?? []))
}
