import { memoizedUpTo } from '../support/memoized.ts'
import { hintsAtSecret } from './names.ts'
import type { Access, Vocabulary } from './vocabulary.ts'

/** A search reads the whole vocabulary. Past this many in one file, a misspelt key is as any unknown one. */
const MOST_SEARCHES = 1000

/** A vocabulary as one file uses it. */
export class Keys {
  readonly vocabulary: Vocabulary
  /** The author's own variables that a public value is made of. */
  readonly #borrowed: ReadonlySet<string>
  readonly #known = new Map<string, Access | undefined>()
  #searches = 0

  constructor(vocabulary: Vocabulary, borrowed: ReadonlySet<string> = new Set()) {
    this.vocabulary = vocabulary
    this.#borrowed = borrowed
  }

  readonly hintsAtSecret = memoizedUpTo(MOST_SEARCHES, hintsAtSecret)

  /** The access of a key that is known, or is a slip away from one that is. */
  known(name: string): Access | undefined {
    if (this.#known.has(name)) return this.#known.get(name)
    let access = this.vocabulary.accessOf(name)
    if (!access && this.#searches++ >= MOST_SEARCHES) return undefined
    this.#known.set(name, (access ??= this.vocabulary.accessOfMeant(name)))
    return access
  }

  /** The access of any key, below a key of access `above`. */
  accessOf(name: string, above: Access): Access {
    const known = this.known(name)
    if (above === 'sealed') return known === 'secret' || this.hintsAtSecret(name) ? 'secret' : 'closed'
    const isAuthors = above === 'open' && known !== 'secret' && !this.vocabulary.accessOf(name)
    if (isAuthors) return this.hintsAtSecret(name) ? 'secret' : 'open'
    if (known) return known === 'public' && above === 'open' ? above : known
    if (this.hintsAtSecret(name)) return 'secret'
    return this.#borrowed.has(name) ? 'open' : 'closed'
  }
}
