/** What one rendering may spend. Past one of these the value is unknown. All lie well above real use. */
export const TEMPLATE_LIMITS = {
  /** Expressions, statements, and members of collections that are visited or made. */
  steps: 500_000,
  /** Characters of the output, or of any one text. */
  output: 1_000_000,
  /** Characters that functions read or make, in all. */
  characters: 20_000_000,
  /** Expressions, blocks, macros, includes, variables and collections inside one another. */
  depth: 250,
  /** Attempts that regular expressions make to match a character, in all. */
  regex: 5_000_000,
  /** Words, marks and stretches of text in one template. */
  tokens: 500_000,
  /** Renderings of one template, where each arm gets its own. */
  renderings: 64,
} as const

export type Limit = keyof typeof TEMPLATE_LIMITS

/** Abandons a function whose result cannot be known. There is only one, as a stack trace is slow to take. */
const UNKNOWABLE = new Error('The value cannot be known.')

export class Budget {
  /** The first limit that was passed. */
  passed: Limit | undefined
  /** Nothing more is evaluated. */
  isSpent = false
  readonly #spent = { steps: 0, characters: 0, regex: 0 }
  #depth = 0

  pass(limit: Limit): never {
    this.passed ??= limit
    throw UNKNOWABLE
  }

  spend(limit: 'steps' | 'characters' | 'regex', amount = 1): void {
    if ((this.#spent[limit] += Math.max(amount, 0)) <= TEMPLATE_LIMITS[limit]) return
    this.isSpent ||= limit !== 'regex'
    this.pass(limit)
  }

  /** To be called before a text of this length is made. */
  reserve(length: number): void {
    if (length > TEMPLATE_LIMITS.output) this.pass('output')
    this.spend('characters', length)
  }

  /** One step, one level further down. */
  nested<Result>(work: () => Result): Result {
    this.spend('steps')
    if (this.#depth >= TEMPLATE_LIMITS.depth) this.pass('depth')
    this.#depth++
    try {
      return work()
    } finally {
      this.#depth--
    }
  }
}

export function giveUp(): never {
  throw UNKNOWABLE
}

/** The result of some work, or of `otherwise` where it gives up. */
export function attempt<Result>(work: () => Result, otherwise: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error !== UNKNOWABLE) throw error
    return otherwise()
  }
}
