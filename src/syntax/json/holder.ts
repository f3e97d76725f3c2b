import { lazy } from '../../support/memoized.ts'
import type { Place } from '../source.ts'
import type { Edit, ScalarValue } from '../value.ts'
import { isRepeated } from '../yaml/anchors.ts'

const ESCAPE_WIDTHS: Readonly<Record<string, number>> = { x: 4, u: 6, U: 10 }

/** The offset in the file of each character of a string, and of its end. */
type Offsets = (index: number) => number

/** Nothing if the string is not written at its place. */
function offsetsIn({ file, start, end, text }: ScalarValue): Offsets | undefined {
  const source = file.text
  const opener = source[start] ?? ''
  let at = /[|>]/.test(opener) ? file.lineAround(start).end : start + Number(/["']/.test(opener))
  if (!/[\s\\']/.test(text) && source.startsWith(text, at)) return (index) => at + index
  const isEscape = (): boolean => opener === '"' && source[at] === '\\'
  const isBlank = (): boolean => (isEscape() ? /[\snrt]/.test(source[at + 1] ?? '') : /\s/.test(source[at] ?? ''))
  const width = (): number =>
    isEscape() ? (ESCAPE_WIDTHS[source[at + 1] ?? ''] ?? 2) : opener === "'" && source[at] === "'" ? 2 : 1
  const offsets: number[] = []
  for (const character of text.split('')) {
    const isSpace = /\s/.test(character)
    if (!isSpace) while (at < end && isBlank()) at += width()
    offsets.push(at)
    if (isSpace) continue
    if (at >= end || (source[at] !== character && !isEscape())) return undefined
    at += width()
  }
  return (index) => offsets[index] ?? at
}

/** A YAML string, in any style, with the way from positions in its text to places in the file. */
export class Holder {
  readonly value: ScalarValue
  readonly #offsets: () => Offsets | undefined

  constructor(value: ScalarValue) {
    this.value = value
    this.#offsets = lazy(() => offsetsIn(value))
  }

  /** The whole string stands in for a part that cannot be found, as behind an alias. */
  placeOf(from: number, to: number): Place {
    const { file, start, end } = this.value
    const offsets = this.#offsets()
    return { file, start: offsets?.(from) ?? start, end: offsets?.(to) ?? end }
  }

  /** Puts one line of text at a place inside the string, escaped for its quotes. */
  edit({ file, start, end }: Place, text: string): Edit[] | undefined {
    if (!this.value.notation || isRepeated(this.value) || !this.#offsets()) return undefined
    const opener = file.text[this.value.start]
    const escaped = opener === '"' ? text.replace(/["\\]/g, '\\$&') : opener === "'" ? text.replaceAll("'", "''") : text
    return [{ file, start, end, text: escaped }]
  }
}
