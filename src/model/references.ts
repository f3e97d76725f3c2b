import { memoizedLatest } from '../support/memoized.ts'
import { nearestChoice } from '../support/nearest.ts'
import { quoteSome } from '../support/quote.ts'
import type { Field } from '../syntax/field.ts'
import { offersAmong, setTo } from './fixes.ts'
import type { Context, Severity } from './rule.ts'

/** The names that a list's entries define. Nothing where a template may define more, or an entry lacks its name. */
export function namesIn(list: Field, key = ''): string[] | undefined {
  const names = list.children.flatMap((entry) => entry.get(key).text ?? [])
  const blanks = key ? 0 : list.children.filter((entry) => entry.isUnset).length
  return names.length + blanks === list.count ? names : undefined
}

export interface Definitions {
  readonly names: readonly string[] | undefined
  /** Completes "... is not". */
  readonly what: string
  readonly severity?: Severity
  /** The name that the author meant by other text, where the caller can tell. */
  readonly nameFor?: (text: string) => string | undefined
}

/** Among more names than this, none is guessed, as each faulty reference would be compared with them all. */
const MOST_COMPARED = 100

const setOf = memoizedLatest((names: readonly string[]) => new Set(names))

/** Reports a field that refers to something by a name that the file does not define. */
export function checkReference(
  field: Field,
  { names, what, severity, nameFor }: Definitions,
  { report }: Context,
): void {
  const { text } = field
  if (text === undefined || !names || setOf(names).has(text)) return
  const isFew = names.length <= MOST_COMPARED
  const meant = isFew ? (nameFor?.(text) ?? nearestChoice(text, names)) : undefined
  const choices = meant === undefined ? [...new Set(names.slice(0, MOST_COMPARED))] : [meant]
  report(field, `${field.shown} in ${field.label} is not ${what}.`, {
    consequence: 'The installer will not find it.',
    help: names.length ? `Use ${quoteSome(choices)}, or add it there.` : 'Add it there.',
    severity,
    fix: meant === undefined ? undefined : setTo(field, meant),
    offers: isFew ? offersAmong(names, field) : [],
  })
}
