import { AGENT_PLATFORMS, AGENT_RELEASES } from '../../families/install/facts/platforms.ts'
import {
  compareReleases,
  formatRange,
  formatRelease,
  isInRange,
  type Release,
  type ReleaseRange,
} from '../../formats/release.ts'
import type { Platform } from '../../model/platform.ts'
import { INSTALLER_RELEASES } from '../../model/releases.ts'
import { Candidates, METHODS, type Candidate, type Method } from '../../model/target.ts'
import type { Subject } from './reading.ts'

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

export interface Assumptions {
  readonly candidates: Candidates
  /** The method that findings are reported for. Other candidate methods can only soften them. */
  readonly method: Method | undefined
  readonly isNewerThanKnown: boolean
  readonly release: ReleaseRange
  readonly reasons: readonly string[]
}

const NEWEST = INSTALLER_RELEASES.at(-1)!

function hasAgent(release: Release): boolean {
  return isInRange(release, AGENT_RELEASES)
}

/** A platform that a template hides may be any. */
export function agentTakes(platform: string | undefined, release: Release): boolean {
  const releases = platform === undefined ? AGENT_RELEASES : AGENT_PLATFORMS.get(platform as Platform)
  return releases !== undefined && isInRange(release, releases)
}

function releasesFor(subject: Subject, stated: StatedTarget): { releases: readonly Release[]; why: string } {
  const is3x = !subject.agent && subject.evidence().releases[0]!.major === 3
  const setting = stated.releases.find(({ value }) => (value.major === 3) === is3x)
  if (!setting) return subject.evidence()
  const { value, by } = setting
  const [named, another] = is3x && value.patch === undefined ? subject.evidence().releases : []
  const release = named?.minor === value.minor && !another ? named : value
  return { releases: [release], why: `Release ${formatRelease(value)} is set by ${by}.` }
}

function methodFor({ agent }: Subject, stated: StatedTarget): { methods: readonly Method[]; why?: string } {
  if (!agent) return { methods: [] }
  if (stated.method && !agent.isAlone)
    return { methods: [stated.method.value], why: `Method ${stated.method.value} is set by ${stated.method.by}.` }
  if (agent.isPresent) return { methods: ['agent'], why: 'The method is agent, as there is an AgentConfig.' }
  return {
    methods: METHODS,
    why: 'No method is stated, so it is judged as ipi, and a fault that upi or agent would let pass only warns.',
  }
}

/** The first method always counts. `agent` can soften its findings only in a release that has it. */
function candidatesIn(release: Release, methods: readonly Method[]): Candidate[] {
  if (!methods.length) return [{ release }]
  const possible = methods.filter((method, index) => index === 0 || method !== 'agent' || hasAgent(release))
  return possible.map((method) => ({ release, method }))
}

/** Clusters with the same candidates share what has been worked out about them. */
const interned = new Map<string, Candidates>()

export function assume(subject: Subject, stated: StatedTarget): Assumptions {
  const named = releasesFor(subject, stated)
  const { methods, why } = methodFor(subject, stated)
  const isNewer = (release: Release): boolean => compareReleases(release, NEWEST) > 0
  const isNewerThanKnown = named.releases.some(isNewer)
  const known = [...new Set(named.releases.map((release) => (isNewer(release) ? NEWEST : release)))]
  const withAgent = methods[0] === 'agent' ? known.filter(hasAgent) : []
  const releases = withAgent.length ? withAgent : known

  const release = formatRange(releases)
  const key = `${release} ${methods.join()}`
  if (!interned.has(key)) interned.set(key, new Candidates(releases.flatMap((each) => candidatesIn(each, methods))))
  const newer = isNewerThanKnown
    ? `It is judged as ${formatRelease(NEWEST)}, the newest that shiftlint knows.`
    : undefined
  const reasons = [named.why, newer, why].filter((reason) => reason !== undefined)
  return { candidates: interned.get(key)!, method: methods[0], isNewerThanKnown, release, reasons }
}
