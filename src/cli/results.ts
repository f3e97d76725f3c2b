import { join, relative } from 'node:path'
import type { Finding, Result } from '../engine/result.ts'
import { slashed } from '../snapshot/local/disk.ts'

/** A result whose paths start at `root`, with paths that start at the working directory. */
export function fromWorkingDirectory(result: Result, root: string): Result {
  if (root === process.cwd()) return result
  const shown = (path: string): string => slashed(relative('', join(root, path)))
  const withPath = <T extends { path: string }>(item: T): T => ({ ...item, path: shown(item.path) })
  const withFile = <T extends { file: string }>(item: T): T => ({ ...item, file: shown(item.file) })
  const moved = (finding: Finding): Finding => ({
    ...withFile(finding),
    cluster: shown(finding.cluster),
    related: finding.related.map(withFile),
  })
  return {
    files: result.files.map(withPath),
    clusters: result.clusters.map(withPath),
    findings: result.findings.map(moved),
    existing: result.existing.map(moved),
    fixed: result.fixed.map(moved),
    waivers: result.waivers.map(withFile),
    sources: new Map(Array.from(result.sources, ([path, source]) => [shown(path), source])),
  }
}

export function joined(a: Result, b: Result): Result {
  return {
    files: [...a.files, ...b.files],
    clusters: [...a.clusters, ...b.clusters],
    findings: [...a.findings, ...b.findings],
    existing: [...a.existing, ...b.existing],
    fixed: [...a.fixed, ...b.fixed],
    waivers: [...a.waivers, ...b.waivers],
    sources: new Map([...a.sources, ...b.sources]),
  }
}
