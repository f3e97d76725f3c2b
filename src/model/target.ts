import { isInRange, rangesOf, type ByRelease, type Release, type ReleaseRange } from '../formats/release.ts'

export const METHODS = ['ipi', 'upi', 'agent'] as const
export type Method = (typeof METHODS)[number]

/** One way in which a cluster may get installed. Inventories have no method. */
export interface Candidate {
  readonly release: Release
  readonly method?: Method
}

interface Split {
  readonly yes: Candidates
  readonly no: Candidates
}

/** A set of candidates that remembers how each question divides it, so asking again costs one look-up. */
export class Candidates {
  readonly list: readonly Candidate[]
  readonly #splits = new Map<string, Split>()

  constructor(list: readonly Candidate[]) {
    this.list = list
  }

  /** Those in a range, and the rest. */
  byRelease(range: ReleaseRange): Split {
    return this.#splits.get(range) ?? this.#split(range, ({ release }) => isInRange(release, range))
  }

  /** Those with one of some methods, and the rest. */
  byMethod(methods: readonly Method[]): Split {
    const question = methods.join()
    return this.#splits.get(question) ?? this.#split(question, ({ method }) => methods.some((each) => each === method))
  }

  #split(question: string, answer: (candidate: Candidate) => boolean): Split {
    const yes = this.list.filter(answer)
    const no = this.list.filter((candidate) => !yes.includes(candidate))
    const split = { yes: no.length ? new Candidates(yes) : this, no: yes.length ? new Candidates(no) : this }
    this.#splits.set(question, split)
    return split
  }
}

/**
 * The release and method that code is judging for. Code asks as if there were exactly one. Where the candidates
 * disagree on an answer, `explore` runs the code again for the others, so code that asks nothing runs once: test the
 * value first and ask last.
 */
export class Target {
  /** How often it has been asked, or its candidates looked at. */
  questions = 0
  #candidates: Candidates
  readonly #postponed: Candidates[]

  constructor(candidates: Candidates, postponed: Candidates[]) {
    this.#candidates = candidates
    this.#postponed = postponed
  }

  get candidates(): Candidates {
    this.questions++
    return this.#candidates
  }

  isRelease(range: ReleaseRange): boolean {
    return this.#narrow(this.candidates.byRelease(range))
  }

  #narrow({ yes, no }: Split): boolean {
    if (!yes.list.length) return false
    if (no.list.length) this.#postponed.push(no)
    this.#candidates = yes
    return true
  }

  isMethod(...methods: readonly Method[]): boolean {
    return this.#narrow(this.candidates.byMethod(methods))
  }

  /** The entry of a table keyed by release range: `pick({ '3.1-3.3': 8, '3.4+': 9 })`. */
  pick<T>(byRange: ByRelease<T>): T | undefined {
    for (const range of rangesOf(byRange)) if (this.isRelease(range)) return byRange[range]
    return undefined
  }
}

/** Runs `judge` once for each group of candidates that answer its questions alike. */
export function forEachGroup(all: Candidates, judge: (target: Target) => void): void {
  const postponed: Candidates[] = []
  for (let next = all.list.length ? all : undefined; next; next = postponed.pop()) judge(new Target(next, postponed))
}

/** Like `forEachGroup`, with the result for each group. */
export function explore<T>(all: Candidates, judge: (target: Target) => T): { result: T; candidates: Candidates }[] {
  const outcomes: { result: T; candidates: Candidates }[] = []
  forEachGroup(all, (target) => outcomes.push({ result: judge(target), candidates: target.candidates }))
  return outcomes
}
