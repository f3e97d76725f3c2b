import { groupBy } from '../support/grouping.ts'
import { memoizedWeakly } from '../support/memoized.ts'
import { LETTERS_PER_SLIP, slipsAllowedIn, slipsBetween, squeezed } from '../support/nearest.ts'
import { wordsOf } from './names.ts'

const SHORTEST_STEM = 3

/** Known keys by their squeezed names. */
export interface Table<Key> {
  keys(): Iterable<string>
  get(name: string): Key | undefined
}

/** A table's names. One search of them as a single text rules out a name that is like none, as a host's is. */
const namesOf = memoizedWeakly((table: Table<unknown>) => {
  const names = [...table.keys()]
  return { names, text: names.join('\n'), byLength: groupBy(names, ({ length }) => length) }
})

function misspelt(name: string, table: Table<unknown>): string[] {
  const { text, byLength } = namesOf(table)
  const typed = squeezed(name)
  let fewest = slipsAllowedIn(name)
  if (typed.split('').filter((letter) => !text.includes(letter)).length > fewest) return []
  let names: string[] = []
  for (let length = typed.length - fewest; length <= typed.length + fewest; length++) {
    for (const known of byLength.get(length) ?? []) {
      const steps = slipsBetween(typed, known, fewest)
      // `db_login` is another name than `login`.
      if (steps * LETTERS_PER_SLIP > length + 1) continue
      if (steps < fewest) [names, fewest] = [[known], steps]
      else if (steps === fewest) names.push(known)
    }
  }
  return names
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
  const { names, text } = namesOf(table)
  if (!stems.every((stem) => text.includes(stem))) return []
  return stems
    .reduce((left, stem) => left.filter((known) => known.includes(stem)), names)
    .flatMap((known) => table.get(known) ?? [])
    .filter((key) => {
      const others = wordsOf(key.name)
      const isAsLong = others.length === all.length || (all.length > 2 && others.length === all.length + 1)
      return isAsLong && words.every((word) => others.some((other) => sharesStem(word, other)))
    })
}

/** All the keys that an unknown name most likely stands for. Unlike a fix, masking has to know of a tie. */
export function likeliest<Key extends { name: string }>(name: string, table: Table<Key>): Key[] {
  const keys = misspelt(name, table).flatMap((known) => table.get(known) ?? [])
  return keys.length ? keys : reworded(name, table)
}
