import { nearest, squeezed } from '../../../support/nearest.ts'
import { structOf, type KnownKey } from '../facts/keys.ts'
import type { Stray } from './decode.ts'

/** Names that other tools, or other platforms, have for a key. */
const SYNONYMS = new Map([
  ['clustername', ['name']],
  ['count', ['replicas']],
  ['disksize', ['diskSizeGB', 'diskSizeGiB']],
  ['flavor', ['type']],
  ['instancetype', ['type']],
  ['machinetype', ['type']],
  ['project', ['projectID']],
  ['sshpublickey', ['sshKey']],
  ['tags', ['userTags']],
  ['user', ['username']],
  ['username', ['user']],
  ['vmsize', ['type']],
  ['workers', ['compute']],
])

const WORD_BREAK = /(?<=[a-z])(?=[A-Z])/

/** One name is the other with some of its words cut short, as in `installDisk`. */
function sharesStems(a: string, b: string): boolean {
  const [words, others] = [a.split(WORD_BREAK), b.split(WORD_BREAK)]
  const isAlike = (word: string, other = ''): boolean => word.startsWith(other) || other.startsWith(word)
  return (
    words.length > 1 && words.length === others.length && words.every((word, index) => isAlike(word, others[index]))
  )
}

/** The key of the same map that a stray one is a slip away from. */
export function respell({ field, within }: Stray): KnownKey | undefined {
  const struct = structOf(within)
  if (!struct) return undefined
  const { keys } = struct
  const name = squeezed(field.name.replaceAll('.', ''))
  const synonym = SYNONYMS.get(name)?.find((each) => struct.keyFor(each))
  const near =
    synonym ??
    nearest(
      name,
      keys.map((key) => key.name),
    )
  return (
    keys.find((key) => squeezed(key.name) === name) ??
    keys.find((key) => squeezed(key.name) === `${name}s` || `${squeezed(key.name)}s` === name) ??
    struct.keyFor(near ?? '') ??
    keys.find((key) => sharesStems(key.name, field.name))
  )
}
