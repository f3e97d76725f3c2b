import type { Claim, Unit } from '../../model/family.ts'
import { memoized } from '../../support/memoized.ts'
import { foldersAbove } from '../../support/paths.ts'
import type { Settings } from '../config/settings.ts'

/** Which files a run is about, whether it checks a tree or a change. */
export interface Selection {
  /** Naming an ignored path overrides `ignore` for all that it holds. */
  readonly isIgnored: (path: string) => boolean
  /** At or under a named path, and not ignored. */
  readonly covers: (path: string) => boolean
}

/** `''` names the whole tree. */
export function selectionOf(paths: readonly string[], settings: Settings): Selection {
  const isUnder = (tops: ReadonlySet<string>, path: string): boolean =>
    tops.size > 0 && (tops.has('') || tops.has(path) || foldersAbove(path).some((folder) => tops.has(folder)))
  const named = new Set(paths)
  const forced = new Set(paths.filter((path) => path && settings.isIgnored(path)))
  const isIgnored = (path: string): boolean => settings.isIgnored(path) && !isUnder(forced, path)
  return { isIgnored, covers: (path) => isUnder(named, path) && !isIgnored(path) }
}

/** The units that hold or depend on a path of which something is true. */
export function unitsWith<U extends Unit>(units: readonly U[], holds: (path: string) => boolean): U[] {
  const hasAny = (claims: readonly Claim[]): boolean => claims.some(({ file }) => holds(file.path))
  const dependsOnAny = memoized(hasAny)
  return units.filter(({ members, dependsOn }) => hasAny(members) || dependsOnAny(dependsOn))
}

export function mainPathOf({ members: [main] }: Unit): string {
  return main.file.path
}
