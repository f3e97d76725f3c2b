import { hasHole } from '../../formats/placeholder.ts'
import { rangesOf, type ReleaseRange } from '../../formats/release.ts'
import { nearestChoice } from '../../support/nearest.ts'
import { quote, quoteAll, quoteSome } from '../../support/quote.ts'
import { set } from '../../syntax/change.ts'
import type { Field } from '../../syntax/field.ts'
import { choiceOf, offersAmong, removalOf } from '../fixes.ts'
import { fix, MOST_OFFERS, type Details } from '../rule.ts'
import { isSurelyWrong, spellingOf } from '../spelling.ts'
import type { Target } from '../target.ts'
import { fieldAt, pathName, type Demands, type Row } from './row.ts'

/** How a field falls short. The text follows the field's name and has no full stop. */
export interface Violation extends Details {
  readonly text: string
  /** The text that the author meant. */
  readonly meant?: string
}

/** The field under test with its surroundings. */
export interface Trial {
  readonly field: Field
  readonly scope: Field
  readonly row: Row<never>
  readonly target: Target
  /** For `unique`: the fields that the row has met in this scope, by text. */
  readonly seen: Map<string, Field> | undefined
}

function folded(text: string | number, row: Row<never>): string {
  return row.ignoreCase ? String(text).toLowerCase() : String(text)
}

function isAmong(text: string, choices: Demands['oneOf'], row: Row<never>): boolean {
  if (choices.includes(text)) return true
  if (!row.ignoreCase) return choices.includes(Number(text)) && String(Number(text)) === text
  return choices.some((choice) => folded(choice, row) === folded(text, row))
}

function numberOf({ number, text }: Field): number {
  return number ?? (text === undefined ? NaN : Number(text))
}

function beyond(field: Field, demand: string, limit: number): Violation {
  return { text: `is ${field.shown}, but must be ${demand} ${limit}`, offers: choiceOf(field, [limit]) }
}

function oneOf(choices: Demands['oneOf'], { field, row }: Trial): Violation | undefined {
  const text = spellingOf(field)
  if (text === undefined || isAmong(text, choices, row)) return undefined
  const words = choices.filter((choice) => typeof choice === 'string')
  const meant = words.find((word) => word === row.aliases?.[text.toLowerCase()]) ?? nearestChoice(text, words)
  if (!isSurelyWrong(field, meant)) return undefined
  const shown = field.isUnknown ? quote(text) : field.shown
  if (meant) return { text: `is ${shown}, which should be ${quote(meant)}`, meant }
  return { text: `is ${shown}, but must be ${quoteSome(choices)}`, offers: offersAmong(choices, field) }
}

function oneOfByRelease(byRange: Demands['oneOfByRelease'], trial: Trial): Violation | undefined {
  const { field, row, target } = trial
  const { text } = field
  const ranges = rangesOf(byRange)
  const choicesIn = (range: ReleaseRange): readonly string[] => byRange[range] ?? []
  const knownIn = ranges.filter((range) => text !== undefined && isAmong(text, choicesIn(range), row))
  if (knownIn.some((range) => target.isRelease(range))) return undefined
  if (!knownIn.length && !oneOf(ranges.flatMap(choicesIn), trial)) return undefined
  const choices = ranges.filter((range) => target.isRelease(range)).flatMap(choicesIn)
  if (!knownIn.length || row.aliases?.[text?.toLowerCase() ?? '']) return oneOf(choices, trial)
  return {
    text: `is ${field.shown}, which only OpenShift ${knownIn.join(', ')} knows`,
    offers: offersAmong(choices, field),
  }
}

function needs(isMissing: (field: Field) => boolean): Judges['needs'] {
  return (paths, { scope }) => {
    const missing = [paths].flat().filter((path) => isMissing(fieldAt(scope, path)))
    return missing.length > 0 && { text: `needs ${quoteAll(missing.map(pathName), 'and')} to be set too`, onKey: true }
  }
}

function listOfText(_: true, { field }: Trial): Violation | undefined {
  const isList = field.value?.kind === 'list'
  const items = isList ? field.children : [field]
  if (isList && items.every((item) => item.isUnknown || typeof item.scalar === 'string')) return undefined
  const texts = items.flatMap((item) => item.text ?? [])
  const mayHoldSeveral = texts.some((text) => /^[[{(]/.test(text) || (/[\s,]/.test(text) && !/[=<]/.test(text)))
  const isClear = texts.length === items.length && !mayHoldSeveral
  return {
    text: isList ? 'must hold only strings' : `is ${field.shown}, but must be a list of strings`,
    fix: isClear ? fix('Make it a list of strings', set(field, texts)) : undefined,
  }
}

/** The list item that a field is, or is a key of. */
function itemAround(field: Field): Field | undefined {
  return [field, field.parent].find((each) => typeof each?.step === 'number')
}

type Judges = {
  readonly [Name in keyof Demands]: (demand: Demands[Name], trial: Trial) => Violation | false | undefined
}

/** How each demand is tested on a field that is set. */
export const JUDGES: Judges = {
  required: () => false,
  forbidden: (_, { field }) => ({ text: 'must not be set', onKey: true, offers: [removalOf(field)] }),
  // The text is not shown, as it may be a broken list with a password inside.
  is: (kind, { field }) => field.value?.kind !== (kind === 'list' ? 'list' : 'map') && { text: `must be a ${kind}` },
  listOfText,
  oneOf,
  oneOfByRelease,
  noneOf: (choices, { field, row }) =>
    field.text !== undefined && isAmong(field.text, choices, row) && { text: `must not be ${field.shown}` },
  format: ({ test, expected, repair }, { field }) => {
    if (field.text === undefined || test(field.text)) return false
    const repaired = repair?.(field.text)
    const meant = repaired !== undefined && test(repaired) ? repaired : undefined
    return { text: `is ${field.shown}, but must be ${expected}`, meant }
  },
  keyFormat: ({ test, expected }, { field }) =>
    !hasHole(field.name) &&
    !test(field.name) && {
      text: `is refused as a key, which must be ${expected}`,
      onKey: true,
      offers: [removalOf(field)],
    },
  min: (min, { field }) => numberOf(field) < min && beyond(field, 'at least', min),
  max: (max, { field }) => numberOf(field) > max && beyond(field, 'at most', max),
  multipleOf: (step, { field }) =>
    Math.abs(numberOf(field) % step) > 0 && { text: `is ${field.shown}, but must be a multiple of ${step}` },
  minLength: (min, { field: { text } }) =>
    text !== undefined && text.length < min && { text: `has ${text.length} characters, but needs at least ${min}` },
  maxLength: (max, { field: { text } }) =>
    text !== undefined && text.length > max && { text: `has ${text.length} characters, but may have at most ${max}` },
  minItems: (min, { field: { count } }) =>
    count !== undefined && count < min && { text: `needs at least ${min} entries, but has ${count}` },
  maxItems: (max, { field: { children } }) =>
    children.length > max && {
      text: `has ${children.length} entries, but may have at most ${max}`,
      offers: children.length === max + 1 && max < MOST_OFFERS ? children.toReversed().map(removalOf) : [],
    },
  needs: needs((field) => field.isUnset),
  needsDefined: needs((field) => field.isAbsent),
  excludes: (paths, { field, scope, row }) => {
    const others = [paths].flat().map((path) => fieldAt(scope, path))
    const other = others.find((each) => each.isSet && !isZero(each, row))
    return (
      other && {
        text: `cannot be set together with ${other.label}`,
        related: { [other.label]: other },
        onKey: true,
        offers: [field, other].map(removalOf),
      }
    )
  },
  unique: (_, { field, row, seen }) => {
    if (field.text === undefined || !seen) return false
    const first = seen.get(folded(field.text, row))
    if (!first) seen.set(folded(field.text, row), field)
    return (
      first && {
        text: `repeats ${field.shown}, but each must be different`,
        related: { 'the first use': first },
        offers: [field, first].flatMap((each) => itemAround(each) ?? []).map(removalOf),
      }
    )
  },
}

export function isZero({ scalar }: Field, row: Row<never>): boolean {
  return (scalar === 0 || scalar === false) && row.zeroIsUnset === true
}
