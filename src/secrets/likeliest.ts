import editDistance from 'damerau-levenshtein'
import { squeezed } from '../support/nearest.ts'
import { wordsOf } from './names.ts'

const LETTERS_PER_SLIP = 4
const MOST_SLIPS = 2
const SHORTEST_STEM = 3

/** Known keys by their squeezed names. */
type Table<Key> = ReadonlyMap<string, Key>

/** How many letters one word has that the other lacks: a floor to their edit distance, and far quicker. */
function surplusLetters(word: string, other: string, counts: Int16Array): number {
  counts.fill(0)
  for (let at = 0; at < other.length; at++) counts[other.charCodeAt(at) % counts.length]!++
  let surplus = 0
  for (let at = 0; at < word.length; at++) if (counts[word.charCodeAt(at) % counts.length]!-- <= 0) surplus++
  return surplus
}

function misspelt<Key>(name: string, table: Table<Key>): Key[] {
  const typed = squeezed(name)
  const counts = new Int16Array(32)
  let fewest = Math.min(Math.floor(name.length / LETTERS_PER_SLIP), MOST_SLIPS)
  let keys: Key[] = []
  for (const [known, key] of table) {
    if (Math.abs(known.length - typed.length) > fewest || surplusLetters(typed, known, counts) > fewest) continue
    const { steps } = editDistance(typed, known)
    // `db_login` is another name than `login`.
    if (steps * LETTERS_PER_SLIP > known.length + 1) continue
    if (steps < fewest) [keys, fewest] = [[key], steps]
    else if (steps === fewest) keys.push(key)
  }
  return keys
}

function sharesStem(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= SHORTEST_STEM && (a.startsWith(b) || b.startsWith(a)))
}

/** With words cut short or out of order. A long name may also lack a word, or have another prefix. */
function reworded<Key extends { name: string }>(name: string, table: Table<Key>): Key[] {
  const all = wordsOf(name)
  if (all.length < 2) return []
  const words = all.length > 3 ? all.slice(1) : all
  const stems = words.map((word) => word.slice(0, SHORTEST_STEM))
  const keys: Key[] = []
  for (const [known, key] of table) {
    if (!stems.every((stem) => known.includes(stem))) continue
    const others = wordsOf(key.name)
    const isAsLong = others.length === all.length || (all.length > 2 && others.length === all.length + 1)
    if (isAsLong && words.every((word) => others.some((other) => sharesStem(word, other)))) keys.push(key)
  }
  return keys
}

/** All the keys that an unknown name most likely stands for. Unlike a fix, masking has to know of a tie. */
export function likeliest<Key extends { name: string }>(name: string, table: Table<Key>): Key[] {
  const keys = misspelt(name, table)
  return keys.length ? keys : reworded(name, table)
}
