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

export const INSTALL_CONFIG: KeyType = 'types.InstallConfig'
export const AGENT_CONFIG: KeyType = 'agent.Config'

const TABLE = table as Record<KeyType, Record<string, Record<KeyType, ReleaseRange>>>

/** The keys of a struct. One whose case or type has changed stands once, under its newest name. */
export class Struct {
  readonly keys: readonly KnownKey[]
  /** By each name as it is, and in lower case. */
  readonly #byName = new Map<string, KnownKey>()

  constructor(type: KeyType) {
    const variants: KnownKey[] = []
    for (const [name, types] of Object.entries(TABLE[type] ?? {}))
      for (const [keyType, releases] of Object.entries(types)) variants.push({ name, type: keyType, releases })
    for (const key of variants.sort((a, b) => compareStarts(a.releases, b.releases))) {
      const older = this.#byName.get(key.name.toLowerCase())
      const former = older && older.type !== key.type ? older : older?.former
      const merged = older ? { ...key, releases: unionOf([older.releases, key.releases]), former } : key
      this.#byName.set(key.name.toLowerCase(), merged)
    }
    this.keys = [...this.#byName.values()]
    for (const key of this.keys) this.#byName.set(key.name, key)
  }

  /** The key that the installer, which ignores case, takes a written name for. */
  keyFor(name: string): KnownKey | undefined {
    return this.#byName.get(name) ?? this.#byName.get(name.toLowerCase())
  }
}

export const structOf = memoized((type: KeyType) => (isStruct(type) ? new Struct(type) : undefined))

/** A key's type in the release for which `isRelease` answers. */
export function typeOf(key: KnownKey, isRelease: (range: ReleaseRange) => boolean): KeyType {
  return key.former && isRelease(key.former.releases) ? typeOf(key.former, isRelease) : key.type
}

function isStruct(type: KeyType): boolean {
  return /^[\w-]+\./.test(type)
}

/** The type of a list's items or of a free map's values. */
export const elementOf = memoized(
  (type: KeyType): KeyType | undefined => type.slice(type.indexOf(']') + 1 || type.length) || undefined,
)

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
