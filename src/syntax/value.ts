import type { Place, Span } from './source.ts'

export type Scalar = string | number | boolean | null
export type Plain = Scalar | readonly Plain[] | { readonly [key: string]: Plain }

export interface Key extends Span {
  readonly name: string
}

interface Located extends Place {
  /** How to edit the value where it stands. Values that cannot be edited (defaults, base64) have none. */
  readonly notation: Notation | undefined
  /** The key as written, for a member of a map. */
  readonly key: Key | undefined
  /** The collection that the value is written in. */
  readonly parent: Collection | undefined
  /** A default or a wrapper made by a conversion: nobody wrote it, and its span is only what it came from. */
  readonly isImplied?: boolean
  /** A YAML tag such as `!vault` or `!unsafe`. */
  readonly tag?: string
}

export interface ScalarValue extends Located {
  readonly kind: 'scalar'
  readonly value: Scalar
  /** The text before it was given a type: `3.10` where the value is 3.1. */
  readonly text: string
}

/** Why a written value cannot be read: an engine fills it in, a person has yet to, or it needs a key. */
export type Why = 'expression' | 'placeholder' | 'encrypted'

/** A placeholder, template expression or encrypted value. */
export interface UnknownValue extends Located {
  readonly kind: 'unknown'
  /** The literal parts, with holes for the rest. */
  readonly text: string
  /** Absent where the cause is not the value as written, but another branch, a wrong type or a parse error. */
  readonly why?: Why
  /** The whole text, where only its spelling (`BASE_DOMAIN`), a tag or a comment makes it unknown. */
  readonly spelling?: string
}

export interface MapValue extends Located {
  readonly kind: 'map'
  /** What a look-up sees. */
  readonly entries: ReadonlyMap<string, Value>
  /** What was written, in order, repeated keys included. */
  readonly members: readonly Value[]
  /** A template may add members that we cannot see. */
  readonly isOpen: boolean
}

export interface ListValue extends Located {
  readonly kind: 'list'
  readonly members: readonly Value[]
  readonly isOpen: boolean
}

export type Collection = MapValue | ListValue
export type Value = ScalarValue | UnknownValue | Collection

export interface Edit extends Place {
  readonly text: string
}

/** The smallest edits in one syntax. Each gives nothing where it cannot be done safely. */
export interface Notation {
  set(value: Value, to: Plain): Edit[] | undefined
  add(map: MapValue, key: string, value: Plain): Edit[] | undefined
  append(list: ListValue, item: Plain): Edit[] | undefined
  rename(member: Value, to: string): Edit[] | undefined
  remove(member: Value): Edit[] | undefined
  /** Carries a member into another map with its text and comments, under the keys of `path`. */
  move?(member: Value, into: MapValue, path: readonly string[]): Edit[] | undefined
}

export function isPlainList(plain: Plain): plain is readonly Plain[] {
  return Array.isArray(plain)
}

/** The value as data, or nothing where any part of it is unknown. */
export function toPlain(value: Value): Plain | undefined {
  if (value.kind === 'scalar') return value.value
  if (value.kind === 'unknown' || value.isOpen) return undefined
  if (value.kind === 'list') {
    const items = value.members.map(toPlain)
    return items.includes(undefined) ? undefined : (items as Plain[])
  }
  const entries = Array.from(value.entries, ([key, member]) => [key, toPlain(member)] as const)
  return entries.some(([, member]) => member === undefined) ? undefined : (Object.fromEntries(entries) as Plain)
}

/** A template that may hold written values, which keep their places: `[{ cidr: machineCidr }]`. */
export type Implied = Scalar | Written | readonly Implied[] | { readonly [key: string]: Implied | undefined }

/** Marks a located value inside an `Implied` template. */
export class Written {
  readonly value: Value

  constructor(value: Value) {
    this.value = value
  }
}

/** A value that nobody wrote, such as a default or the new form of a deprecated key. */
export function implied(content: Implied, origin: Place): Value {
  if (content instanceof Written) return content.value
  const { file, start, end } = origin
  const site = { file, start, end, notation: undefined, key: undefined, parent: undefined, isImplied: true }
  if (content === null || typeof content !== 'object')
    return { kind: 'scalar', value: content, text: String(content ?? ''), ...site }
  if (Array.isArray(content))
    return { kind: 'list', members: content.map((item: Implied) => implied(item, origin)), isOpen: false, ...site }
  const entries = new Map<string, Value>()
  for (const [name, member] of Object.entries(content))
    if (member !== undefined) entries.set(name, implied(member, origin))
  return { kind: 'map', entries, members: [], isOpen: false, ...site }
}

/** Stands where a value may be, but cannot be read. */
export function unknownAt(site: Place & Partial<Located & Pick<UnknownValue, 'why'>>, text = ''): UnknownValue {
  const { file, start, end, key, parent, why } = site
  return { kind: 'unknown', text, why, file, start, end, notation: undefined, key, parent }
}
