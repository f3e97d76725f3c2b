import type { Target } from '../../../model/target.ts'
import { kindOf, structOf, type KeyType, type KnownKey } from '../facts/keys.ts'
import type { Stray, Typed } from './decode.ts'
import { DEPRECATIONS } from './deprecations.ts'
import { relocate } from './relocate.ts'
import { respell } from './respell.ts'

/** The key that the author of a stray one most likely meant. */
export interface Intent extends Typed {
  readonly slip: 'name' | 'level'
}

/** The older or newer name of a key that other releases have. */
function otherName({ within }: Stray, { name }: KnownKey): KnownKey | undefined {
  const pairs = DEPRECATIONS.map(({ at, successor }) => [at.split('.').at(-1), successor])
  const other = pairs.find((pair) => pair.includes(name))?.find((each) => each !== name)
  return other === undefined ? undefined : structOf(within)?.keyFor(other)
}

export function intentOf(stray: Stray, rootType: KeyType, target: Target): Intent | undefined {
  const { field, elsewhen } = stray
  const renamed = elsewhen ? otherName(stray, elsewhen) : respell(stray)
  const relocated = elsewhen ? undefined : relocate(stray, rootType)
  const guesses = [
    renamed && field.parent && { key: renamed, field: field.parent.child(renamed.name), slip: 'name' as const },
    relocated && { ...relocated, slip: 'level' as const },
  ].filter((guess) => guess !== undefined)
  const known = guesses.filter(({ key }) => target.isRelease(key.releases))
  const guess = known.find(({ key }) => kindOf(key.type) === field.value?.kind) ?? known[0]
  return guess && { field: guess.field, type: guess.key.type, slip: guess.slip }
}
