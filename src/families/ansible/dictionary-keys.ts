import { removalOf, renameTo } from '../../model/fixes.ts'
import { fix, type Check, type Context } from '../../model/rule.ts'
import type { Scope } from '../../model/table/table.ts'
import { nearestChoice } from '../../support/nearest.ts'
import { quote, quoteAll } from '../../support/quote.ts'
import { set } from '../../syntax/change.ts'
import type { Field } from '../../syntax/field.ts'
import type { Plain } from '../../syntax/value.ts'
import { INSTALLER_STOPS } from './consequences.ts'

/** The keys of a dictionary in an inventory. openshift-ansible takes each in snake_case too. */
export interface Keys {
  /** Names the dictionary at the start of a sentence; by default, its own key does. */
  readonly what?: string
  readonly required: readonly string[]
  /** Where this is given, any other key is refused. */
  readonly optional?: readonly string[]
  /** What a required key almost surely is where the author left it out. */
  readonly usual?: Readonly<Record<string, Plain | undefined>>
}

function spellingsOf(key: string): string[] {
  return [key, key.replace(/[A-Z]+/g, (capitals) => `_${capitals.toLowerCase()}`)]
}

/** Reports missing and unknown keys. A misspelt key is one finding, with a fix. */
export function checkKeys(
  map: Field,
  { what = map.label, required, optional, usual }: Keys,
  { report }: Context,
): void {
  if (map.value?.kind !== 'map') return
  const known = [...required, ...(optional ?? [])]
  const spellings = new Set(known.flatMap(spellingsOf))
  const absent = new Set(known.filter((key) => spellingsOf(key).every((spelling) => map.child(spelling).isAbsent)))

  for (const member of map.children.filter(({ name }) => !spellings.has(name))) {
    const meant = nearestChoice(member.name, [...absent])
    const problem = `${what} has no key ${member.label}.`
    const refusal = { consequence: INSTALLER_STOPS, onKey: true }
    if (meant) {
      absent.delete(meant)
      report(member, problem, { ...refusal, help: `It is spelt ${quote(meant)}.`, fix: renameTo(member, meant) })
    } else if (optional) {
      report(member, problem, {
        ...refusal,
        help: `Its keys are ${quoteAll(known, 'and')}.`,
        offers: [removalOf(member)],
      })
    }
  }

  const missing = required.filter((key) => absent.has(key))
  const [first] = missing
  if (first === undefined) return
  const value = missing.length === 1 ? usual?.[first] : undefined
  report(map, `${what} lacks ${quoteAll(missing, 'and')}.`, {
    consequence: INSTALLER_STOPS,
    fix:
      value === undefined
        ? undefined
        : fix(
            `Add ${quote(first)} with ${quote(typeof value === 'string' ? value : JSON.stringify(value))}`,
            set(map.child(first), value),
          ),
  })
}

export function keysOf<Cluster>(scopesOf: Scope<Cluster>, keys: Keys): Check<Cluster> {
  return (cluster, context) => {
    for (const map of scopesOf(cluster, context.target)) checkKeys(map, keys, context)
  }
}
