import type { Place, Span } from '../syntax/source.ts'
import type { Builtin } from './call.ts'
import type { Dict } from './dict.ts'
import { giveUp } from './limits.ts'
import { computedFrom, FIRM, isWeak, weakened, type Provenance } from './provenance.ts'

/** A stretch of a text that has one source. */
export interface Piece extends Span {
  readonly from: Provenance
  /** The tag that printed it, or the template's own text. */
  readonly source?: Place | undefined
  /** It is the text at `source`, character for character. */
  readonly isLiteral?: boolean | undefined
}

interface Of<Kind extends string, Content> {
  readonly kind: Kind
  readonly value: Content
  readonly from: Provenance
}

/** Shared by every datum that names the same list, since templates change lists in place. */
export interface Items {
  items: Datum[]
  /** It may have members that we cannot see. */
  isOpen: boolean
  readonly isTuple?: boolean
}

export type Text = Of<'text', string> & { readonly pieces?: readonly Piece[] | undefined }
/** Its value is empty, or a text with holes where parts of it are known. */
export type Unknown = Of<'unknown', string> & { readonly pieces?: readonly Piece[] | undefined }
export type Textual = Text | Unknown
type Numeric = Of<'int', number> | Of<'float', number>
export type List = Of<'list', Items>
export type Mapping = Of<'map', Dict>
/** Its value is the name that was not found, and `within` what lacked it. */
export type Undefined = Of<'undefined', string> & { readonly place: Place; readonly within?: Dict | undefined }
export type Known = Text | Numeric | List | Mapping | Of<'bool', boolean> | Of<'none', null> | Of<'function', Builtin>

/** A value inside the evaluator. `absent` is an argument that was not given. */
export type Datum = Known | Unknown | Undefined | Of<'absent', null>

/** What a function may give back. */
export type Result = Datum | string | number | boolean | null | readonly Result[]

export const NONE: Known = { kind: 'none', value: null, from: FIRM }
export const ABSENT: Datum = { kind: 'absent', value: null, from: FIRM }

export function unknown(from: Provenance = FIRM): Unknown {
  return { kind: 'unknown', value: '', from }
}

export function text(value: string, from: Provenance = FIRM): Text {
  return { kind: 'text', value, from }
}

export function float(value: number, from: Provenance = FIRM): Numeric {
  return Number.isFinite(value) ? { kind: 'float', value, from } : giveUp()
}

export function list(items: Datum[], from: Provenance = FIRM, isOpen = false): List {
  return { kind: 'list', value: { items, isOpen }, from }
}

export function tuple(items: Datum[]): List {
  return { kind: 'list', value: { items, isOpen: false, isTuple: true }, from: FIRM }
}

export function mapping(value: Dict, from: Provenance = FIRM): Mapping {
  return { kind: 'map', value, from }
}

export function callable(value: Builtin): Known {
  return { kind: 'function', value, from: FIRM }
}

export function isNumeric(datum: Datum): datum is Numeric {
  return datum.kind === 'int' || datum.kind === 'float'
}

/** Python counts with booleans too. */
export function isNumberLike(datum: Datum): boolean {
  return isNumeric(datum) || datum.kind === 'bool'
}

export function isTextual(datum: Datum): datum is Textual {
  return datum.kind === 'text' || datum.kind === 'unknown'
}

export function isCollection(datum: Datum): datum is List | Mapping {
  return datum.kind === 'list' || datum.kind === 'map'
}

export function datumOf(result: Result, from: Provenance = FIRM): Datum {
  if (result === null) return { kind: 'none', value: null, from }
  if (typeof result === 'string') return text(result, from)
  if (typeof result === 'boolean') return { kind: 'bool', value: result, from }
  if (typeof result === 'number') {
    return Number.isSafeInteger(result) ? { kind: 'int', value: result + 0, from } : unknown(from)
  }
  if ('kind' in result) return influenced(result, from)
  const items = result.map((item) => datumOf(item, from))
  return list(items, from)
}

/** A value that something else selected. It keeps its origin, and is no firmer than either. */
export function influenced<Kept extends Datum>(datum: Kept, by: Provenance): Kept {
  if (by === FIRM) return datum
  const { from } = datum
  if (!isWeak(by) && from.origin) return datum
  const changed = { ...datum, from: from.origin ? weakened(from) : computedFrom([from, by]) }
  if (!isWeak(by) || !('pieces' in datum)) return changed
  return { ...changed, pieces: datum.pieces?.map((piece) => ({ ...piece, from: weakened(piece.from) })) }
}

export function itemsOf({ value, from }: List): readonly Datum[] {
  return isWeak(from) ? value.items.map((item) => influenced(item, from)) : value.items
}

export type Pair = readonly [key: Datum, member: Datum]
export type Member = readonly [key: Datum | undefined, member: Datum]

function sortedNames(dict: Dict): string[] {
  const names = dict.names()
  return names.every((name) => isNumeric(dict.keyOf(name))) ? names.sort((a, b) => Number(a) - Number(b)) : names.sort()
}

export function pairsOf({ value, from }: Mapping, isSorted = false): Pair[] {
  const names = isSorted ? sortedNames(value) : value.names()
  return names.map((name) => [influenced(value.keyOf(name), from), influenced(value.get(name) ?? unknown(), from)])
}

/** The members of a collection in order. Those of a list have no key. */
export function membersOf(datum: List | Mapping, isSorted?: boolean): Member[] {
  return datum.kind === 'map' ? pairsOf(datum, isSorted) : itemsOf(datum).map((item) => [undefined, item])
}

/** Both languages count zero and what is empty as false. Nothing where it cannot be known. */
export function truthOf(datum: Datum): boolean | undefined {
  if (datum.kind === 'unknown') return undefined
  if (datum.kind !== 'list' && datum.kind !== 'map') return datum.kind !== 'undefined' && Boolean(datum.value)
  const isEmpty = datum.kind === 'list' ? datum.value.items.length === 0 : datum.value.isEmpty
  return isEmpty && datum.value.isOpen ? undefined : !isEmpty
}
