import type { Check, Context, Details } from '../../../../model/rule.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestObject } from '../../objects/object.ts'

/** Sections in which one key says which of some others is there. */
export interface Union {
  /** Below `spec`. */
  readonly at: string
  readonly by: string
  /** For each block, the values that allow it. */
  readonly blocks: Readonly<Record<string, string | readonly string[]>>
  /** The blocks that may be left out even so. */
  readonly optional?: readonly string[]
  /** In place of the refusal, for some values of the key. */
  readonly outcomeOf?: (choice: Field) => Details | undefined
}

export function checkUnions(unions: readonly Union[]): Check<ManifestObject> {
  return ({ spec }, { report }) => {
    for (const { at, by, blocks, optional, outcomeOf } of unions) {
      for (const section of spec.existing(at)) {
        const choice = section.child(by)
        if (choice.isUnknown) continue
        const outcome = outcomeOf?.(choice)
        for (const [name, allowing] of Object.entries(blocks)) {
          const [block, values] = [section.child(name), [allowing].flat()]
          const isChosen = values.includes(choice.text ?? '')
          if (isChosen && block.isAbsent && !optional?.includes(name))
            report(choice, `${choice.label} is ${choice.shown}, which needs ${quote(name)} beside it.`, outcome)
          else if (!isChosen && block.isWritten && block.isPresent)
            report(block, `${block.label} can be set only when ${quote(by)} is ${quoteAll(values)}.`, {
              ...outcome,
              onKey: true,
              related: { [`the setting of ${quote(by)}`]: choice },
            })
        }
      }
    }
  }
}

/** The `platform` of a Hive object has exactly one member. */
export function checkOnePlatform({ spec, faults }: ManifestObject, { report }: Context): void {
  const platform = spec.child('platform')
  const [first, second] = platform.children.filter(({ isPresent }) => isPresent)
  const hasSlip = faults.some(({ field }) => field.parent?.path === platform.path)
  if (second)
    report(second, `${second.label} is a second platform.`, { onKey: true, related: { 'the first platform': first } })
  else if (platform.isPresent && platform.count === 0 && !hasSlip)
    report(platform, `${platform.label} names no platform.`)
}

/** The schema asks for these keys of `platform`, but takes them empty or zero. */
export function checkFilled(patterns: readonly string[]): Check<ManifestObject> {
  return ({ spec }, { report }) => {
    for (const field of patterns.flatMap((pattern) => spec.existing(`platform.${pattern}`)))
      if (field.isUnset || field.number === 0) report(field, `${quote(field.path)} must not be empty.`)
  }
}

export function checkRange(leastAt: string, mostAt: string): Check<ManifestObject> {
  return ({ spec }, { report }) => {
    const [least, most] = [spec.get(leastAt), spec.get(mostAt)]
    if ((least.number ?? -Infinity) <= (most.number ?? Infinity)) return
    report(least, `${least.label} is ${least.shown}, but ${most.label} is only ${most.shown}.`, {
      related: { 'the maximum': most },
    })
  }
}
