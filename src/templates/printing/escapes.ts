import type { Escapes } from '../text.ts'

const LETTERS = 'abfnrtv'
const CONTROLS = '\x07\b\f\n\r\t\v'
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3})|([^]))/g

/** The offset after the quote that closes the one at `start`, or nothing. */
export function endOfString(text: string, start: number): number | undefined {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === text[start]) return at + 1
    if (text[at] === '\\') at++
  }
  return undefined
}

/** The value of a string literal, or nothing where the language refuses one of its escapes. */
export function unescaped(written: string, language: 'python' | 'go'): string | undefined {
  let isValid = true
  const value = written.replace(ESCAPE, (whole: string, ...groups: (string | undefined)[]) => {
    const [x, u, wide, octal, other] = groups
    if (other === undefined) {
      const code = octal ? parseInt(octal, 8) : parseInt(x ?? u ?? wide ?? '', 16)
      isValid &&= code <= 0x10ffff && !(language === 'go' && octal && octal.length < 3)
      return isValid ? String.fromCodePoint(code) : ''
    }
    if (LETTERS.includes(other)) return CONTROLS.charAt(LETTERS.indexOf(other))
    if (other === '\\' || other === '"') return other
    isValid &&= language === 'python' && !'xuU'.includes(other)
    return other === "'" ? other : other === '\n' ? '' : whole
  })
  return isValid ? value : undefined
}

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
