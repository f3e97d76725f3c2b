import { withPaths } from '../engine/finding-paths.ts'
import type { Finding, Result } from '../engine/result.ts'

export const NOTHING_CHECKED: Result = {
  files: [],
  clusters: [],
  findings: [],
  existing: [],
  fixed: [],
  waivers: [],
  sources: new Map(),
}

/** A result with each path as it is to be shown. */
export function withPathsShown(result: Result, shown: (path: string) => string): Result {
  const withPath = <T extends { path: string }>(item: T): T => ({ ...item, path: shown(item.path) })
  const withFile = <T extends { file: string }>(item: T): T => ({ ...item, file: shown(item.file) })
  const moved = (finding: Finding): Finding => ({ ...withPaths(finding, shown), cluster: shown(finding.cluster) })
  return {
    files: result.files.map(withPath),
    clusters: result.clusters.map(withPath),
    deleted: result.deleted?.map(withPath),
    findings: result.findings.map(moved),
    existing: result.existing.map(moved),
    fixed: result.fixed.map(moved),
    waivers: result.waivers.map((waiver) => ({ ...withFile(waiver), hides: waiver.hides.map(moved) })),
    sources: new Map(Array.from(result.sources, ([path, source]) => [shown(path), source])),
  }
}

/** What both results hold, such as a cluster that each has reached, stands once. */
export function joined(a: Result, b: Result): Result {
  function union<T>(first: readonly T[], second: readonly T[], keyOf: (item: T) => string): T[] {
    const keys = new Set(first.map(keyOf))
    return [...first, ...second.filter((item) => !keys.has(keyOf(item)))]
  }
  const pathOf = ({ path }: { path: string }): string => path
  const identityOf = ({ file, fingerprint }: Finding): string => `${file}:${fingerprint}`
  return {
    files: union(a.files, b.files, pathOf),
    clusters: union(a.clusters, b.clusters, pathOf),
    deleted: (a.deleted ?? b.deleted) && union(a.deleted ?? [], b.deleted ?? [], pathOf),
    findings: union(a.findings, b.findings, identityOf),
    existing: union(a.existing, b.existing, identityOf),
    fixed: union(a.fixed, b.fixed, identityOf),
    waivers: union(a.waivers, b.waivers, ({ file, line, description }) => `${file}:${line}:${description}`),
    sources: new Map([...a.sources, ...b.sources]),
  }
}
