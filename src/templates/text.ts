import { hasHole, HOLE } from '../formats/placeholder.ts'
import { lastIndexAtOrBefore } from '../support/sorted.ts'
import type { Place, Span } from '../syntax/source.ts'
import type { Piece, Textual } from './datum.ts'
import { TEMPLATE_LIMITS, type Budget } from './limits.ts'
import { computedFrom, FIRM, type Provenance } from './provenance.ts'

/** What stands for a value of which nothing is known. */
export const HOLES = HOLE.repeat(4)

export function textual(value: string, from: Provenance, pieces?: readonly Piece[]): Textual {
  return { kind: hasHole(value) ? 'unknown' : 'text', value, from, pieces }
}

export function isWhollyUnknown({ kind, value }: { kind: string; value: unknown }): boolean {
  return kind === 'unknown' && value === ''
}

/** Builds a text, and remembers where each stretch of it came from. */
export class TextBuilder {
  value = ''
  readonly pieces: Piece[] = []
  readonly budget: Budget

  constructor(budget: Budget) {
    this.budget = budget
  }

  write(value: string, from: Provenance = FIRM, source?: Place, isLiteral?: boolean): this {
    if (this.value.length + value.length > TEMPLATE_LIMITS.output) this.budget.pass('output')
    this.budget.spend('steps')
    this.budget.spend('characters', value.length)
    this.writeFreely(value, from, source, isLiteral)
    return this
  }

  /** Also works once the budget is spent. */
  writeFreely(value: string, from: Provenance, source?: Place, isLiteral?: boolean): void {
    const start = this.value.length
    this.value += value
    this.pieces.push({ start, end: start + value.length, from, source, isLiteral })
  }

  add(datum: Textual, source?: Place): this {
    const { value, from, pieces } = datum
    if (!pieces?.length) return this.write(isWhollyUnknown(datum) ? HOLES : value, from, source)
    for (const piece of pieces) {
      this.write(value.slice(piece.start, piece.end), piece.from, piece.source ?? source, piece.isLiteral)
    }
    return this
  }

  finish(): Textual {
    const [first, second] = this.pieces
    const from = first && !second ? first.from : computedFrom(this.pieces.map((piece) => piece.from))
    return textual(this.value, from, this.pieces)
  }
}

interface Replacement extends Span {
  readonly by: string
}

/** A text with its layout changed, as by indenting, trimming or quoting. What it holds keeps its origins. */
export function relaid(datum: Textual, replacements: Iterable<Replacement>, budget: Budget): Textual {
  const value = isWhollyUnknown(datum) ? HOLES : datum.value
  const { from, pieces = [{ start: 0, end: value.length, from }] } = datum
  const starts = pieces.map(({ start }) => start)
  const builder = new TextBuilder(budget)
  const copy = (start: number, end: number): void => {
    for (let index = lastIndexAtOrBefore(starts, start), piece; (piece = pieces[index]) && piece.start < end; index++) {
      const [first, last] = [Math.max(start, piece.start), Math.min(end, piece.end)]
      const { source, isLiteral } = piece
      const shift = (source?.start ?? 0) - piece.start
      const place = source && isLiteral ? { file: source.file, start: first + shift, end: last + shift } : source
      builder.write(value.slice(first, last), piece.from, place, isLiteral)
    }
  }
  let copied = 0
  for (const { start, end, by } of replacements) {
    copy(copied, start)
    if (by) builder.write(by)
    copied = end
  }
  copy(copied, value.length)
  return textual(builder.value, from, datum.pieces && builder.pieces)
}

function* matchesOf(value: string, pattern: RegExp, by: (match: string) => string): Iterable<Replacement> {
  for (const { 0: match, index } of value.matchAll(pattern)) {
    yield { start: index, end: index + match.length, by: by(match) }
  }
}

/** Puts text before and after, and replaces the matches of a pattern in between. */
export function wrapped(datum: Textual, marks: readonly [string, string], budget: Budget, escapes?: Escapes): Textual {
  const value = isWhollyUnknown(datum) ? HOLES : datum.value
  function* replacements(): Iterable<Replacement> {
    yield { start: 0, end: 0, by: marks[0] }
    if (escapes) yield* matchesOf(value, ...escapes)
    yield { start: value.length, end: value.length, by: marks[1] }
  }
  return relaid(datum, replacements(), budget)
}

export type Escapes = readonly [pattern: RegExp, by: (match: string) => string]
