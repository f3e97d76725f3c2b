import { checkPaths } from '../../src/engine/check.ts'
import { checkChange } from '../../src/engine/compare/change.ts'
import { repairsOf } from '../../src/engine/repair.ts'
import { parseRelease } from '../../src/formats/release.ts'
import { contentOf } from '../../src/snapshot/snapshot.ts'

export const TODAY = new Date('2027-01-01')

/** Bytes go through the decoding that every snapshot uses. */
const contentIn = (saved) => (typeof saved === 'string' ? { text: saved } : contentOf(saved))

export function memorySnapshot(files) {
  const under = (folder) => Object.keys(files).filter((path) => !folder || path.startsWith(`${folder}/`))
  return {
    list: async (folder) => under(folder).filter((path) => !path.slice(folder.length + 1).includes('/')),
    walk: async (folder) => under(folder),
    read: async (paths) => new Map(paths.filter((path) => path in files).map((path) => [path, contentIn(files[path])])),
    tracked: async (paths) => new Set(paths),
  }
}

export function optionsOf({ release, method }: any = {}) {
  return { releases: release ? [parseRelease(release)] : [], method, today: TODAY }
}

/** The engine's result for files given as path and text. */
export function check(files, setting?) {
  return checkPaths(memorySnapshot(files), [''], optionsOf(setting))
}

/** The engine's result for the change from one set of files to another. */
export async function compare(base, head, { renames = [] as any[], ...setting }: any = {}) {
  const moved = renames.flatMap(({ before, after }) => [before, after])
  const differing = Object.keys({ ...base, ...head }).filter(
    (path) => base[path] !== head[path] && !moved.includes(path),
  )
  const changes = differing.map((path) => ({
    before: path in base ? path : undefined,
    after: path in head ? path : undefined,
  }))
  const result = await checkChange(
    memorySnapshot(base),
    memorySnapshot(head),
    [...changes, ...renames],
    optionsOf(setting),
  )
  return { ...result, counts: [result.findings.length, result.existing.length, result.fixed.length] }
}

/** The files after one round of the fixes that `keep` picks. */
export function withFixes(files, result, keep = (_finding) => true) {
  return { ...files, ...Object.fromEntries(repairsOf({ ...result, findings: result.findings.filter(keep) })) }
}

/** The files after one of a finding's offers is taken. */
export function withOffer(files, result, offer) {
  return withFixes(files, { ...result, findings: [{ fix: offer }] })
}

export const brief = ({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`
