import type { Snapshot } from '../snapshot/snapshot.ts'
import { loadSettings } from './config/settings.ts'
import { bundlesOf, holdingAny } from './discover/bundles.ts'
import { Survey } from './discover/survey.ts'
import { inspect } from './inspect.ts'
import type { Options } from './options.ts'
import type { Result } from './result.ts'

/** Checks the clusters with a file at or under some paths. `''` is the whole tree. Naming a path overrides its ignore. */
export async function checkPaths(snapshot: Snapshot, paths: readonly string[], options: Options): Promise<Result> {
  const [settings, listings] = await Promise.all([
    loadSettings(snapshot, options),
    Promise.all(paths.map((path) => snapshot.walk(path))),
  ])
  const forced = new Set<string>()
  const seeds = paths.flatMap((path, index) => {
    const files = listings[index]!.length || !path ? listings[index]! : [path]
    if (!path || !settings.isIgnored(path)) return files.filter((file) => !settings.isIgnored(file))
    for (const file of files) forced.add(file)
    return files
  })

  const survey = new Survey(snapshot)
  await survey.read(seeds)
  const hasReadAll = paths.includes('') && !settings.config.ignore.length
  if (!hasReadAll) await survey.grow([...survey.found.keys()])
  const bundles = holdingAny(bundlesOf(survey), new Set(seeds))
  const isIgnored = (path: string): boolean => !forced.has(path) && settings.isIgnored(path)
  const inspection = await inspect(snapshot, bundles, settings, {
    isIgnored,
    wantsFixes: true,
    onProgress: options.onProgress,
  })
  return { ...inspection, existing: [], fixed: [], waivers: [] }
}
