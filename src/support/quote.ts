import { HOLE } from '../formats/placeholder.ts'
import { lazy } from './memoized.ts'

const HOLES = new RegExp(`${HOLE}+`, 'g')
export const LONGEST_QUOTE = 120
/** Text that needs no change. */
const PLAIN = new RegExp(`^[ -_a-~]{1,${LONGEST_QUOTE}}$`)
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** Spells out the characters that would break a line, steer a terminal, reorder text or pass for a space. */
export function printable(text: string): string {
  return text.replace(
    /[^ -~]/gu,
    (character) => ESCAPES[character] ?? (invisibleCharacter().test(character) ? escaped(character) : character),
  )
}

/** Its Unicode tables are slow to load. */
const invisibleCharacter = lazy(() => new RegExp('[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}]', 'u'))

function escaped(character: string): string {
  return `\\u${character.codePointAt(0)!.toString(16).padStart(4, '0')}`
}

/** Text as a one-line code span. All that a message takes from a file goes through here, and is masked by its span. */
export function quote(value: string | number | boolean): string {
  if (PLAIN.test(String(value))) return `\`${value}\``
  const text = String(value).replace(HOLES, '…')
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
  return `\`${printable(short).replaceAll('`', escaped('`')) || '""'}\``
}

/** Those that are there, as one text. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

type Conjunction = 'or' | 'and'

/** "a, b or c" */
export function listInWords(phrases: readonly string[], conjunction: Conjunction): string {
  return phrases.length > 1 ? `${phrases.slice(0, -1).join(', ')} ${conjunction} ${phrases.at(-1)}` : (phrases[0] ?? '')
}

/** "`a`, `b` or `c`" */
export function quoteAll(values: Iterable<string | number | boolean>, conjunction: Conjunction = 'or'): string {
  return listInWords(Array.from(values, quote), conjunction)
}

const MOST_CHOICES_LISTED = 12

/** Like `quoteAll`, but of many choices only the first. */
export function quoteSome(choices: readonly (string | number)[]): string {
  const such = choices.length > MOST_CHOICES_LISTED ? 'a value such as ' : ''
  return such + quoteAll(choices.slice(0, MOST_CHOICES_LISTED))
}
