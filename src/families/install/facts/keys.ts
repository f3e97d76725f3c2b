import { compareStarts, unionOf, type ReleaseRange } from '../../../formats/release.ts'
import { lazy, memoized } from '../../../support/memoized.ts'
import table from './keys.json'

/** A scalar such as `string`, `int32` or `cidr`; `any`; `[]T`; `map[string]T`; or a struct such as `aws.Platform`. */
export type KeyType = string

export interface KnownKey {
  readonly name: string
  readonly releases: ReleaseRange
  /** The type in the newest release that has the key. */
  readonly type: KeyType
  /** The key as it was before its type changed. */
  readonly former?: KnownKey
}

/** A struct's keys by their names in lower case, since the installer ignores case. */
export type Struct = ReadonlyMap<string, KnownKey>

export const INSTALL_CONFIG: KeyType = 'types.InstallConfig'
export const AGENT_CONFIG: KeyType = 'agent.Config'

const TABLE = table as Record<KeyType, Record<string, Record<KeyType, ReleaseRange>>>

/** A key whose case or type has changed stands once, under its newest name. */
function buildStruct(type: KeyType): Struct {
  const variants = Object.entries(TABLE[type] ?? {}).flatMap(([name, types]) =>
    Object.entries(types).map(([keyType, releases]) => ({ name, type: keyType, releases })),
  )
  const struct = new Map<string, KnownKey>()
  for (const key of variants.toSorted((a, b) => compareStarts(a.releases, b.releases))) {
    const older = struct.get(key.name.toLowerCase())
    const former = older && older.type !== key.type ? older : older?.former
    struct.set(
      key.name.toLowerCase(),
      older ? { ...key, releases: unionOf([older.releases, key.releases]), former } : key,
    )
  }
  return struct
}

export const structOf = memoized((type: KeyType) => (isStruct(type) ? buildStruct(type) : undefined))

/** The key that the installer takes a written name for. */
export function keyIn(struct: Struct, name: string): KnownKey | undefined {
  return struct.get(name.toLowerCase())
}

/** A key's type in the release for which `isRelease` answers. */
export function typeOf(key: KnownKey, isRelease: (range: ReleaseRange) => boolean): KeyType {
  return key.former && isRelease(key.former.releases) ? typeOf(key.former, isRelease) : key.type
}

function isStruct(type: KeyType): boolean {
  return /^[\w-]+\./.test(type)
}

/** The type of a list's items or of a free map's values. */
export function elementOf(type: KeyType): KeyType | undefined {
  return type.slice(type.indexOf(']') + 1 || type.length) || undefined
}

/** The kind of YAML value that a type takes. */
export const kindOf = memoized((type: KeyType): 'list' | 'map' | 'scalar' => {
  if (type.startsWith('[]')) return 'list'
  return type.startsWith('map') || isStruct(type) ? 'map' : 'scalar'
})

const allNames = lazy(
  () => new Set(Object.values(TABLE).flatMap((keys) => Object.keys(keys).map((key) => key.toLowerCase()))),
)

/** Whether some struct has a key of this lower-case name. */
export function isKeyName(name: string): boolean {
  return allNames().has(name)
}
