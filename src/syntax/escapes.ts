/** The letters that follow a backslash, and the characters that they stand for. */
export const LETTERS = 'abfnrtv'
export const CONTROLS = '\x07\b\f\n\r\t\v'
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3})|([^]))/g

/** The value of a string literal, or nothing where it has `\N{name}` or an escape that the language refuses. */
export function unescaped(written: string, language: 'python' | 'go'): string | undefined {
  if (!written.includes('\\')) return written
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
    isValid &&= language === 'python' && !'xuUN'.includes(other)
    return other === "'" ? other : other === '\n' ? '' : whole
  })
  return isValid ? value : undefined
}
