import { parseCidr } from '../../../formats/address.ts'
import { reprintNumber } from '../../../formats/go-number.ts'
import { hasHole } from '../../../formats/placeholder.ts'
import { parseQuantity } from '../../../formats/quantity.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Target } from '../../../model/target.ts'
import { Field } from '../../../syntax/field.ts'
import { isBoundToBeText } from '../../../syntax/template/quoted.ts'
import { unknownAt, type MapValue, type Scalar, type ScalarValue, type Value } from '../../../syntax/value.ts'
import { elementOf, kindOf, structOf, typeOf, type KeyType, type KnownKey, type Struct } from '../facts/keys.ts'

/** A field as it was written, with the type that the installer wants there. */
export interface Typed {
  readonly field: Field
  readonly type: KeyType
}

/** A key that the release does not have. */
export interface Stray {
  readonly field: Field
  /** The type of the map that it stands in. */
  readonly within: KeyType
  /** The same key in other releases. */
  readonly elsewhen: KnownKey | undefined
}

export interface Decoded {
  /** Its maps and lists are copies, which the later steps of loading change in place. */
  readonly root: Field
  readonly strays: readonly Stray[]
  readonly mistyped: readonly Typed[]
  /** Numbers and booleans that became other text than was written. */
  readonly reprinted: readonly { readonly field: Field; readonly becomes: Field }[]
}

export const INTEGER_LIMITS: Readonly<Record<KeyType, readonly [min: number, max: number]>> = {
  int32: [-(2 ** 31), 2 ** 31 - 1],
  int64: [-(2 ** 63), 2 ** 63],
  uint32: [0, 2 ** 32 - 1],
  uint64: [0, 2 ** 64],
}

export function fitsType(scalar: Scalar, type: KeyType): boolean {
  const limits = INTEGER_LIMITS[type]
  if (limits) return Number.isInteger(scalar) && Number(scalar) >= limits[0] && Number(scalar) <= limits[1]
  if (type === 'bool') return typeof scalar === 'boolean'
  if (type === 'cidr') return parseCidr(String(scalar)) !== undefined
  if (type === 'int-or-string') return typeof scalar === 'string' || Number.isInteger(scalar)
  return type === 'quantity' ? parseQuantity(String(scalar).trim()) !== undefined : type === 'string'
}

function takesText(type: KeyType): boolean {
  return kindOf(type) === 'scalar' && type !== 'bool' && !INTEGER_LIMITS[type]
}

function isNull(value: Value): boolean {
  return value.kind === 'scalar' && value.value === null
}

/** A member in a template branch that this view does not show. It is judged in the view that does. */
export function isHidden({ kind, notation }: Value): boolean {
  return kind === 'unknown' && !notation
}

/** Reads a document into the installer's types, as Go's JSON decoder does. */
export function decode(document: Value, rootType: KeyType, target: Target): Decoded {
  const strays: Stray[] = []
  const mistyped: Typed[] = []
  const reprinted: { field: Field; becomes: Field }[] = []

  const isRelease = (range: ReleaseRange): boolean => target.isRelease(range)

  function refuse(value: Value, field: Field, type: KeyType): Value {
    mistyped.push({ field, type })
    return unknownAt(value)
  }

  function decodeScalar(value: ScalarValue, type: KeyType, field: Field): Value {
    if (!fitsType(value.value, type)) return refuse(value, field, type)
    if (type !== 'string') return value
    const text = typeof value.value === 'number' ? reprintNumber(value.value, value.text) : String(value.value)
    const decoded = { ...value, value: text }
    if (text !== value.text) reprinted.push({ field, becomes: new Field(decoded, field.parent, field.step) })
    return decoded
  }

  function decodeStruct(map: MapValue, type: KeyType, struct: Struct, field: Field): Value {
    const entries = new Map<string, Value>()
    const decoded = { ...map, entries }
    const self = new Field(decoded, field.parent, field.step)
    map.entries.forEach((member, name) => {
      const key = struct.keyFor(name)
      if (key && target.isRelease(key.releases)) {
        // Of two spellings, the one that sorts last is read last.
        const other = entries.get(key.name)?.key
        if (isNull(member) || (other && name < other.name)) return
        entries.set(key.name, decodeField(new Field(member, self, key.name), typeOf(key, isRelease)))
      } else if (hasHole(name)) decoded.isOpen = true
      else if (!isHidden(member)) strays.push({ field: new Field(member, self, name), within: type, elsewhen: key })
    })
    return decoded
  }

  function decodeField(field: Field, type: KeyType): Value {
    const value = field.value!
    if (type === 'any' || (type === 'string' && typeof field.scalar === 'string')) return value
    if (value.kind === 'unknown') return isBoundToBeText(field) && !takesText(type) ? refuse(value, field, type) : value
    const struct = structOf(type)
    // A null that gets here is an item or a free map's value, and Go makes the zero value of it.
    if (isNull(value)) return struct ? { ...value, kind: 'map', entries: new Map(), members: [], isOpen: false } : value
    if (value.kind !== kindOf(type)) return refuse(value, field, type)
    if (value.kind === 'scalar') return decodeScalar(value, type, field)
    if (value.kind === 'map' && struct) return decodeStruct(value, type, struct, field)
    const element = elementOf(type) ?? 'any'
    if (value.kind === 'list') return { ...value, members: field.children.map((item) => decodeField(item, element)) }
    return {
      ...value,
      entries: new Map(field.children.map((child) => [String(child.step), decodeField(child, element)])),
    }
  }

  return { root: new Field(decodeField(new Field(document), rootType)), strays, mistyped, reprinted }
}
