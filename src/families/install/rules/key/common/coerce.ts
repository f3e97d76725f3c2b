import { isPlainList, type Plain, type Scalar } from '../../../../../syntax/value.ts'
import { elementOf, kindOf, structOf, type KeyType } from '../../../facts/keys.ts'
import { fitsType } from '../../../load/decode.ts'

type PlainMap = Readonly<Record<string, Plain>>

/** Keys whose one string holds several values. */
const SEPARATORS = new Map([
  ['noProxy', ','],
  ['provisioningDHCPRange', ','],
  ['sshKey', '\n'],
  ['additionalTrustBundle', '\n'],
])

const MEGABYTES_PER_GIGABYTE = 1024

function isScalar(plain: Plain): plain is Scalar {
  return plain === null || typeof plain !== 'object'
}

/** A unit may go where the key's name gives one, as in `diskSizeGB: 120GB` or `memoryMB: 32Gi`. */
function toInteger(text: string, name: string): number | undefined {
  const [, digits, unit] = /^\/?(0|-?[1-9]\d*) ?(?:([GM])i?B?)?$/.exec(text.trim()) ?? []
  if (!digits) return undefined
  const wanted = /([GM])i?B$/.exec(name)?.[1]
  if (!unit || unit === wanted) return Number(digits)
  return wanted === 'M' ? Number(digits) * MEGABYTES_PER_GIGABYTE : undefined
}

function toScalar(plain: Plain, type: KeyType, name: string): Plain | undefined {
  if (isPlainList(plain)) {
    const separator = SEPARATORS.get(name)
    if (separator && plain.every(isScalar)) return plain.join(separator)
    const [sole] = plain
    return sole !== undefined && plain.length === 1 ? coerce(sole, type, name) : undefined
  }
  if (!isScalar(plain)) {
    if (name === 'pullSecret') return JSON.stringify(plain)
    const wrapped = plain[type]
    return wrapped !== undefined && Object.keys(plain).length === 1 ? coerce(wrapped, type, name) : undefined
  }
  if (fitsType(plain, type)) return plain
  const text = String(plain)
  if (type === 'int-or-string') return text
  if (type !== 'bool') return type.includes('int') ? toInteger(text, name) : undefined
  if (/^(?:true|yes|on|enabled|1)$/i.test(text)) return true
  return /^(?:false|no|off|disabled|0)$/i.test(text) ? false : undefined
}

function toList(plain: Plain, element: KeyType, name: string): Plain | undefined {
  const parts = typeof plain === 'string' ? plain.split(',').map((part) => part.trim()) : [plain]
  // `-value` is an item that lacks its space, not a value that starts with a hyphen.
  const items = parts.map((part) => coerce(typeof part === 'string' ? part.replace(/^-/, '') : part, element, name))
  return items.includes(undefined) ? undefined : (items as Plain[])
}

function toMap(plain: Plain, type: KeyType, name: string): Plain | undefined {
  const struct = structOf(type)
  if (isPlainList(plain)) {
    // Each key has a dash of its own, or the first has one.
    const members = plain.flatMap((item) => (isScalar(item) || isPlainList(item) ? [] : Object.entries(item)))
    const map: PlainMap = Object.fromEntries(members)
    const isPair = !struct && 'value' in map
    return members.length >= plain.length && Object.keys(map).length === members.length && !isPair ? map : undefined
  }
  if (!isScalar(plain)) return plain
  if (name === 'platform' && struct?.keyFor(String(plain))) return { [String(plain).toLowerCase()]: {} }
  if (type === 'aws.Subnet') return { id: plain }
  return struct?.keyFor('cidr') && fitsType(plain, 'cidr') ? { cidr: plain } : undefined
}

/** The value of the wanted type that says the same, where there is just one. */
export function coerce(plain: Plain, type: KeyType, name: string): Plain | undefined {
  const [kind, element] = [kindOf(type), elementOf(type)]
  if (kind === 'list' && element) return toList(plain, element, name)
  return kind === 'map' ? toMap(plain, type, name) : toScalar(plain, type, name)
}
