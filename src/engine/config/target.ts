import { formatRelease, type Release } from '../../formats/release.ts'
import type { Stated, StatedTarget } from '../../model/assumptions.ts'
import { quote } from '../../support/quote.ts'
import type { Options } from '../options.ts'
import type { Section } from './config.ts'

/** A 3.x release and a later one apply to different files, so they never compete. */
export function areRivals(a: Release, b: Release): boolean {
  return (a.major === 3) === (b.major === 3)
}

/** Says of a release which other it has beaten, so that no setting is dead in silence. */
function withLoser({ value, by }: Stated<Release>, index: number, all: readonly Stated<Release>[]): Stated<Release> {
  const isBeaten = (other: Stated<Release>): boolean =>
    areRivals(value, other.value) && formatRelease(value) !== formatRelease(other.value)
  const loser = all.slice(index + 1).find(isBeaten)
  return { value, by: loser ? `${by}, which outranks ${formatRelease(loser.value)} from ${loser.by}` : by }
}

/** Strongest first: the overrides among `sections`, in their order, then the options, then the top of the config. */
export function statedTarget(sections: readonly Section[], options: Options, configPath: string): StatedTarget {
  const sources = [
    ...sections.filter(({ paths }) => paths).map((each) => ({ ...each, by: `an override in ${quote(configPath)}` })),
    { release: options.releases ?? [], method: options.method, by: 'the command line or workflow' },
    ...sections.filter(({ paths }) => !paths).map((each) => ({ ...each, by: quote(configPath) })),
  ]
  return {
    releases: sources.flatMap(({ release, by }) => release.map((value) => ({ value, by }))).map(withLoser),
    method: sources.flatMap(({ method, by }) => (method ? { value: method, by } : []))[0],
  }
}
