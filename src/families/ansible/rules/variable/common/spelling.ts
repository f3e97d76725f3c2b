import { lazy } from '../../../../../support/memoized.ts'
import { nearest } from '../../../../../support/nearest.ts'
import { knownVariables } from '../../../facts/variables.ts'
import { isInstallerName } from '../../../variable-names.ts'

const SHORTEST_NAME = 6
const LONGEST_NAME = 100

/** One mistake spoils at most two words, so any three words of a name hold one that the index can find. */
const ENOUGH_WORDS = 3

class Spelling {
  readonly name: string
  readonly words: readonly string[]
  readonly length: number
  #letters: string | undefined

  constructor(name: string) {
    this.name = name
    this.words = name.toLowerCase().split(/[_.-]/)
    this.length = name.length - this.words.length + 1
  }

  /** The words that narrow a search down. */
  get clues(): string[] {
    return this.words.filter((word) => word !== 'openshift')
  }

  get letters(): string {
    return (this.#letters ??= this.words.join('').split('').sort().join(''))
  }
}

/** Whether this kind of mistake turns the known name into the typed one. */
type Mistake = (typed: Spelling, known: Spelling) => boolean

/** Letters, words or underscores have changed places. */
const shuffled: Mistake = (typed, known) => typed.length === known.length && typed.letters === known.letters

/** All words are right but one. Digits never count as a slip, since `router2` is not meant for `router`. */
function inOneWord(isAlike: (short: string, long: string) => boolean): Mistake {
  return ({ words: typed }, { words: known }) => {
    if (typed.length !== known.length) return false
    const differs = (word: string, at: number): boolean => word !== known[at]
    const at = typed.findIndex(differs)
    if (at < 0 || at !== typed.findLastIndex(differs)) return false
    const [a = '', b = ''] = [typed[at], known[at]]
    return a.replace(/\D/g, '') === b.replace(/\D/g, '') && (a.length < b.length ? isAlike(a, b) : isAlike(b, a))
  }
}

const mistyped = inOneWord((short, long) => long.length - short.length < 2 && nearest(long, [short]) !== undefined)

const cutShort = inOneWord((short, long) => short.length >= 3 && long.startsWith(short))

const leftOut: Mistake = ({ words: typed }, { words: known }) => {
  if (known.length !== typed.length + 1) return false
  const gap = known.findIndex((word, at) => word !== typed[at])
  return typed.every((word, at) => at < gap || word === known[at + 1])
}

const FAMILY = /^(?:openshift|os_firewall|os[mn]?)_/

/** The name is right but for its family, as `openshift_sdn_` is for `os_sdn_`. */
const otherFamily: Mistake = (typed, known) =>
  FAMILY.test(known.name) && typed.name.replace(FAMILY, '') === known.name.replace(FAMILY, '')

const firstWords = lazy(() => {
  const words = new Set(Array.from(knownVariables().keys(), (name) => name.slice(0, `${name}_`.indexOf('_'))))
  return Array.from(words, (word) => new Spelling(word))
})

/** Spares the index for the names that do not even start like one of the installer's. */
function startsLikeKnown({ words: [word = ''] }: Spelling): boolean {
  const first = new Spelling(word)
  return firstWords().some(
    (known) => first.name.startsWith(known.name) || shuffled(first, known) || mistyped(first, known),
  )
}

/** The names that some release reads, under each of their words, or under `''` if they have too few. */
const spellingsByWord = lazy(() => {
  const index = new Map<string, Spelling[]>()
  for (const [name, range] of knownVariables()) {
    if (!range) continue
    const known = new Spelling(name)
    const { clues } = known
    for (const word of clues.length < ENOUGH_WORDS ? [''] : clues) {
      const others = index.get(word)
      if (others) others.push(known)
      else index.set(word, [known])
    }
  }
  return index
})

function withWord(word: string): readonly Spelling[] {
  return spellingsByWord().get(word) ?? []
}

/** The installer's variables that an unknown name is one mistake away from, of the likeliest kind of mistake only. */
export function namesLike(name: string): string[] {
  if (name.length < SHORTEST_NAME || name.length > LONGEST_NAME) return []
  const typed = new Spelling(name)
  if (!startsLikeKnown(typed)) return []
  const lists = typed.clues.map(withWord)
  const rarest = lists.sort((a, b) => a.length - b.length).slice(0, ENOUGH_WORDS)
  const candidates = withWord('').concat(...rarest)
  const isSurelyOurs = isInstallerName(name) && typed.words.length >= ENOUGH_WORDS
  for (const mistake of isSurelyOurs ? [shuffled, otherFamily, mistyped, cutShort, leftOut] : [shuffled, mistyped]) {
    const found = candidates.filter((known) => mistake(typed, known))
    if (found.length) return [...new Set(found.map((known) => known.name))]
  }
  return []
}
