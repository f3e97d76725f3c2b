import { memoized } from '../support/memoized.ts'

/** An OpenShift release. Without a patch it stands for the last patch of that minor. */
export interface Release {
  readonly major: number
  readonly minor: number
  readonly patch?: number
}

/**
 * Releases in short: `4.10`, `4.7-4.18`, `4.12+`, or several with commas. An end without a patch covers its whole
 * minor, so a check that arrived in two branches is `3.10.56-3.10, 3.11.30+`.
 */
export type ReleaseRange = Run | `${Run}, ${string}`

type Version = `${number}.${number}`
type Run = Version | `${Version}+` | `${Version}-${Version}`

/** A table with an entry for each range. */
export type ByRelease<T> = { readonly [Range in ReleaseRange]?: T }

export function rangesOf(table: ByRelease<unknown>): ReleaseRange[] {
  return Object.keys(table) as ReleaseRange[]
}

export function entriesOf<T>(table: ByRelease<T>): [ReleaseRange, T][] {
  return Object.entries(table) as [ReleaseRange, T][]
}

/** The releases that are in any of some ranges, of which there is at least one. */
export function unionOf(ranges: readonly ReleaseRange[]): ReleaseRange {
  return ranges.join(', ') as ReleaseRange
}

/** The first release of a range and all that follow. */
export function onwardsFrom(range: ReleaseRange): ReleaseRange {
  return range.replace(/[-+,].*|$/, '+') as ReleaseRange
}

const LAST_PATCH = 99_999

export function parseRelease(text: string): Release | undefined {
  const match = /^v?([1-9])\.(0|[1-9]\d?)(?:\.(\d{1,4}))?$/.exec(text)
  if (!match) return undefined
  const release = { major: Number(match[1]), minor: Number(match[2]) }
  return match[3] === undefined ? release : { ...release, patch: Number(match[3]) }
}

export function formatRelease({ major, minor, patch }: Release): string {
  return patch === undefined ? `${major}.${minor}` : `${major}.${minor}.${patch}`
}

function ordinal({ major, minor, patch }: Release, defaultPatch = LAST_PATCH): number {
  return (major * 100 + minor) * (LAST_PATCH + 1) + (patch ?? defaultPatch)
}

export function compareReleases(a: Release, b: Release): number {
  return ordinal(a) - ordinal(b)
}

function parseBounds(part: string): { first: number; last: number } {
  const [, from = '', end] = /^ ?([\d.]+)(\+|-[\d.]+)?$/.exec(part) ?? []
  const [first, last] = [from, end?.startsWith('-') ? end.slice(1) : from].map(parseRelease)
  if (!first || !last || ordinal(first, 0) > ordinal(last)) throw new Error(`Malformed release range "${part}"`)
  return { first: ordinal(first, 0), last: end === '+' ? Infinity : ordinal(last) }
}

const boundsOf = memoized((range: ReleaseRange) => range.split(',').map(parseBounds))

const startOf = memoized((range: ReleaseRange) => Math.min(...boundsOf(range).map(({ first }) => first)))

/** Orders ranges by their first release. */
export function compareStarts(a: ReleaseRange, b: ReleaseRange): number {
  return startOf(a) - startOf(b)
}

export function isInRange(release: Release, range: ReleaseRange): boolean {
  const position = ordinal(release)
  return boundsOf(range).some(({ first, last }) => first <= position && position <= last)
}

/** The last minor of 4, which is built from the same source as 5.0. A range runs on from one to the other. */
export const LAST_MINOR_OF_4 = 23

function adjoins(earlier: Release, later: Release): boolean {
  if (earlier.major === later.major) return later.minor - earlier.minor <= 1
  return earlier.major === 4 && earlier.minor === LAST_MINOR_OF_4 && later.major === 5 && later.minor === 0
}

/** The shortest range that names these releases: `4.10, 4.14-5.0`. */
export function formatRange(releases: readonly Release[]): ReleaseRange {
  const runs: { first: Release; last: Release }[] = []
  for (const release of releases.toSorted(compareReleases)) {
    const run = runs.at(-1)
    if (run && adjoins(run.last, release)) run.last = release
    else runs.push({ first: release, last: release })
  }
  const texts = runs.map(({ first, last }) =>
    compareReleases(first, last) ? `${formatRelease(first)}-${formatRelease(last)}` : formatRelease(first),
  )
  return texts.join(', ') as ReleaseRange
}
