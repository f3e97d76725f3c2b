import { quote } from '../support/quote.ts'
import { remove, rename, set } from '../syntax/change.ts'
import type { Field } from '../syntax/field.ts'
import { fix, MOST_OFFERS, type Fix } from './rule.ts'

export function setTo(field: Field, value: string | number | boolean): Fix {
  return fix(`${field.isAbsent ? `Set ${field.label}` : 'Change'} to ${quote(value)}`, set(field, value))
}

/** An offer for each value. */
export function choiceOf(field: Field, values: readonly (string | number | boolean)[]): Fix[] {
  return values.map((value) => fix(`Set ${field.label} to ${quote(value)}`, set(field, value)))
}

/** Offers every choice, or none where there are too many, as a few of them would be arbitrary. */
export function offersAmong(choices: readonly (string | number)[], field: Field): Fix[] {
  const distinct = [...new Set(choices)].filter((choice) => choice !== '')
  return distinct.length > MOST_OFFERS ? [] : choiceOf(field, distinct)
}

export function renameTo(field: Field, name: string): Fix {
  return fix(`Rename to ${quote(name)}`, rename(field, name))
}

export function removalOf(field: Field): Fix {
  return fix(`Remove ${typeof field.step === 'number' ? entryName(field) : field.label}`, remove(field))
}

function entryName(item: Field): string {
  return item.text === undefined ? `entry ${Number(item.step) + 1} of ${item.label}` : item.shown
}
