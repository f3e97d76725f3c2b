import { CONTROLS, LETTERS } from '../../syntax/escapes.ts'
import type { Escapes } from '../text.ts'

function escapesOf(pattern: RegExp, letters: string, prefix: 'x' | 'u'): Escapes {
  const by = (character: string): string => {
    if ('\\"\''.includes(character)) return `\\${character}`
    const letter = LETTERS[CONTROLS.indexOf(character)]
    if (letter && letters.includes(letter)) return `\\${letter}`
    const digits = character.charCodeAt(0).toString(16)
    return `\\${prefix}${digits.padStart(prefix === 'x' ? 2 : 4, '0')}`
  }
  return [pattern, by]
}

/* oxlint-disable no-control-regex */
/** How each notation writes the characters that it cannot hold. Holes stay as they are. */
export const ESCAPES = {
  pythonSingle: escapesOf(/[\\'\0-\x1f\x7f-\xa0]/g, 'nrt', 'x'),
  pythonDouble: escapesOf(/[\\\0-\x1f\x7f-\xa0]/g, 'nrt', 'x'),
  go: escapesOf(/[\\"\0-\x1f\x7f]/g, LETTERS, 'x'),
  json: escapesOf(/[\\"\0-\x1f]/g, 'bfnrt', 'u'),
  asciiJson: escapesOf(/[\\"\0-\x1f\x80-\udfff\ue001-\uffff]/g, 'bfnrt', 'u'),
  htmlJson: escapesOf(/[\\"\0-\x1f<>&\u2028\u2029]/g, 'bfnrt', 'u'),
} as const
