import { lazy, memoized } from '../support/memoized.ts'
import { squeezed } from '../support/nearest.ts'
import { likeliest, type Table } from './likeliest.ts'
import { hintsAtSecret, isSecretName } from './names.ts'

/**
 * What may be shown below a key, most guarded first:
 * - `secret`: nothing;
 * - `sealed`: as `closed`, but the keys right below it are the author's, whatever they are called;
 * - `closed`: only the values of public keys further down. An unknown key counts as this;
 * - `public`: its own value too;
 * - `open`: also the values of keys that the author chose, as in a map of tags.
 */
const ACCESSES = ['secret', 'sealed', 'closed', 'public', 'open'] as const
export type Access = (typeof ACCESSES)[number]

export type KeyList = readonly (readonly [access: Access, names: Iterable<string>])[]

interface KnownKey {
  readonly name: string
  readonly access: Access
}

/** Keys by their squeezed names. Of thousands a run asks for a few, so nothing is done for each one beforehand. */
function tableOf(lists: KeyList): Table<KnownKey> {
  const groups = lists.map(([access, listed]) => {
    const names = [...listed]
    const forms = squeezed(names.join('\0')).split('\0')
    const keyOf = memoized((form: string): KnownKey => {
      const name = names[forms.lastIndexOf(form)] ?? form
      return { name, access: isShown(access) && isSecretName(name) ? 'secret' : access }
    })
    return { forms: new Set(forms), keyOf }
  })
  return {
    keys: () => new Set(groups.flatMap(({ forms }) => [...forms])),
    get: (form) => groups.findLast(({ forms }) => forms.has(form))?.keyOf(form),
  }
}

interface Terms {
  /** A key listed twice has its later access. A public or open key that is named like a secret is a secret. */
  readonly keys?: () => KeyList
  /** The access of the top of a file, `closed` by default. */
  readonly top?: Access
  /** Its files may be INI inventories, whose headings and host lines hold names with no key. */
  readonly hasHostLines?: boolean
}

/** The keys that a family knows, wherever they stand. Case, dashes and underscores do not count. */
export class Vocabulary {
  readonly top: Access
  readonly hasHostLines: boolean
  readonly #table: () => Table<KnownKey>

  constructor({ keys = () => [], top = 'closed', hasHostLines = false }: Terms) {
    this.top = top
    this.hasHostLines = hasHostLines
    this.#table = lazy(() => tableOf(keys()))
  }

  accessOf(key: string): Access | undefined {
    return this.#table().get(squeezed(key))?.access
  }

  /** The access of the known key that an unknown one is a slip away from. Of several as near, the most guarded. */
  accessOfMeant(key: string): Access | undefined {
    // `admin_pass` is no slip for `admin_path`, nor `ca_key` for `ca_key_path`.
    const isSuspect = hintsAtSecret(key) || /.key$/i.test(key)
    const isAsSuspect = (name: string): boolean =>
      /pass|secret|token|cred|key/i.test(name) && name.length < key.length + 3
    const meant = likeliest(key, this.#table())
      .filter(({ name, access }) => !isSuspect || !isShown(access) || isAsSuspect(name))
      .map(({ access }) => access)
    return ACCESSES.find((access) => meant.includes(access))
  }
}

export function isShown(access: Access | undefined): boolean {
  return access === 'public' || access === 'open'
}

/** Names that are written with spaces between them. */
export function namesIn(text: string): string[] {
  return text.trim().split(/\s+/)
}
