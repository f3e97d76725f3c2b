import { lazy, memoized, memoizedUpTo } from '../../../../../support/memoized.ts'
import { nearest } from '../../../../../support/nearest.ts'
import { knownVariables } from '../../../facts/variables.ts'
import { isInstallerName } from '../../../variable-names.ts'

const SHORTEST_NAME = 6
const LONGEST_NAME = 100
const WORDS_REMEMBERED = 1000

/** One mistake spoils at most two words, so any three words of a name hold one that the search can find. */
const ENOUGH_WORDS = 3

const FAMILY = /^(?:openshift|os_firewall|os[mn]?)_/

class Spelling {
  readonly name: string
  readonly words: readonly string[]
  readonly length: number
  /** Without the prefix of its family. */
  readonly stem: string
  #letters: string | undefined

  constructor(name: string) {
    this.name = name
    this.words = name.toLowerCase().split(/[_.-]/)
    this.length = name.length - this.words.length + 1
    this.stem = name.replace(FAMILY, '')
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

/** The name is right but for its family, as `openshift_sdn_` is for `os_sdn_`. */
const otherFamily: Mistake = (typed, known) => typed.stem === known.stem && known.stem !== known.name

const firstWords = lazy(() => {
  const words = new Set(Array.from(knownVariables().keys(), (name) => name.slice(0, `${name}_`.indexOf('_'))))
  return Array.from(words, (word) => new Spelling(word))
})

/** Spares the search for the names that do not even start like one of the installer's. */
function startsLikeKnown({ words: [word = ''] }: Spelling): boolean {
  const first = new Spelling(word)
  return firstWords().some(
    (known) => first.name.startsWith(known.name) || shuffled(first, known) || mistyped(first, known),
  )
}

const readNames = lazy(() => [...knownVariables().keys()].filter((name) => knownVariables().get(name)))

/** Those with too few words to be sure of a search by words. */
const shortNames = lazy(() => readNames().filter((name) => /^(?:openshift_)?[^_]*_?[^_]*$/.test(name)))

/** An index of all words would take far longer to build than the few searches that a run makes. */
const namesWith = memoizedUpTo(WORDS_REMEMBERED, (word: string) => readNames().filter((name) => name.includes(word)))

const knownSpelling = memoized((name: string) => new Spelling(name))

/** The installer's variables that an unknown name is one mistake away from, of the likeliest kind of mistake only. */
export function namesLike(name: string): string[] {
  if (name.length < SHORTEST_NAME || name.length > LONGEST_NAME) return []
  const typed = new Spelling(name)
  if (!startsLikeKnown(typed)) return []
  const lists = typed.clues.map(namesWith)
  const rarest = lists.sort((a, b) => a.length - b.length).slice(0, ENOUGH_WORDS)
  const candidates = shortNames()
    .concat(...rarest)
    .map(knownSpelling)
  const isSurelyOurs = isInstallerName(name) && typed.words.length >= ENOUGH_WORDS
  for (const mistake of isSurelyOurs ? [shuffled, otherFamily, mistyped, cutShort, leftOut] : [shuffled, mistyped]) {
    const found = candidates.filter((known) => mistake(typed, known))
    if (found.length) return [...new Set(found.map((known) => known.name))]
  }
  return []
}
