import { formatRange, formatRelease, type Release, type ReleaseRange } from '../formats/release.ts'
import type { ReleaseEvidence } from './evidence.ts'
import { standInFor } from './releases.ts'
import { Candidates, type Candidate, type Method } from './target.ts'

/** A setting, and how to say where it comes from. */
export interface Stated<T> {
  readonly value: T
  readonly by: string
}

export interface StatedTarget {
  /** Strongest first. A 3.x release applies only to 3.x files, and a later one only to the others. */
  readonly releases: readonly Stated<Release>[]
  readonly method: Stated<Method> | undefined
}

/** What a cluster is judged for, and why. */
export interface Assumptions {
  readonly candidates: Candidates
  /** The method that findings are reported for. Other candidate methods can only soften them. */
  readonly method: Method | undefined
  readonly isNewerThanKnown: boolean
  readonly release: ReleaseRange
  readonly reasons: readonly string[]
}

/** The ways in which a family's cluster may get installed. */
export interface Methods {
  /** The first is the one that findings are reported for. */
  readonly methods: readonly [Method, ...Method[]]
  readonly why: string
  readonly existsIn: (method: Method, release: Release) => boolean
}

/** The strongest stated release of one generation: 3.x, or all later ones. */
export function statedRelease({ releases }: StatedTarget, is3x: boolean): ReleaseEvidence | undefined {
  const stated = releases.find(({ value }) => (value.major === 3) === is3x)
  return stated && { releases: [stated.value], why: `Release ${formatRelease(stated.value)} is set by ${stated.by}.` }
}

/** The first method always counts. Another can soften its findings only in a release that has it. */
function candidatesIn(release: Release, ways: Methods | undefined): Candidate[] {
  if (!ways) return [{ release }]
  const possible = ways.methods.filter((method, index) => index === 0 || ways.existsIn(method, release))
  return possible.map((method) => ({ release, method }))
}

/** Clusters with the same candidates share what has been worked out about them. */
const shared = new Map<string, Candidates>()

export function assumptionsOf(evidence: ReleaseEvidence, ways?: Methods): Assumptions {
  const standIn = evidence.releases.map(standInFor).findLast((release) => release !== undefined)
  const known = [...new Set(evidence.releases.map((release) => standInFor(release) ?? release))]
  const withMethod = ways ? known.filter((release) => ways.existsIn(ways.methods[0], release)) : []
  const releases = withMethod.length ? withMethod : known

  const release = formatRange(releases)
  const key = `${release} ${ways?.methods.join()}`
  const candidates = shared.get(key) ?? new Candidates(releases.flatMap((each) => candidatesIn(each, ways)))
  shared.set(key, candidates)
  const newer = standIn && `It is judged as ${formatRelease(standIn)}, the newest that shiftlint knows.`
  const reasons = [evidence.why, newer, ways?.why].filter((reason) => typeof reason === 'string')
  return { candidates, method: ways?.methods[0], isNewerThanKnown: standIn !== undefined, release, reasons }
}
