import { memoized } from '../support/memoized.ts'
import { hintsAtSecret } from './names.ts'
import type { Access, Vocabulary } from './vocabulary.ts'

/** A search reads the whole vocabulary. Past this many in one file, a misspelt key is as any unknown one. */
const MOST_SEARCHES = 1000

/** A vocabulary as one file uses it. */
export class Keys {
  readonly vocabulary: Vocabulary
  /** The author's own variables that a public value is made of. */
  readonly #borrowed: ReadonlySet<string>
  #searches = 0

  constructor(vocabulary: Vocabulary, borrowed: ReadonlySet<string> = new Set()) {
    this.vocabulary = vocabulary
    this.#borrowed = borrowed
  }

  readonly hintsAtSecret = memoized(hintsAtSecret)

  /** The access of a key that is known, or is a slip away from one that is. */
  readonly known = memoized((name: string): Access | undefined => {
    const { vocabulary } = this
    return vocabulary.accessOf(name) ?? (this.#searches++ < MOST_SEARCHES ? vocabulary.accessOfMeant(name) : undefined)
  })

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
