import { MaskedFile } from '../secrets/masked-file.ts'
import type { Vocabulary } from '../secrets/vocabulary.ts'
import type { Snapshot } from '../snapshot/snapshot.ts'
import { inOrderOf } from '../support/grouping.ts'
import type { Edit } from '../syntax/value.ts'
import { checkedCluster, checkedFile } from './checked.ts'
import { readConfig } from './config/read.ts'
import type { Settings } from './config/settings.ts'
import { Suppressions, type Suppression } from './config/suppression.ts'
import { CONFIG_VOCABULARY } from './config/vocabulary.ts'
import { withFiles, type Bundle } from './discover/bundle.ts'
import { findingOf, numbered, type Identified } from './finding.ts'
import { keyOf, rank, type Diagnostic } from './judge/diagnostic.ts'
import { checkedFixes } from './judge/fixes.ts'
import { judge } from './judge/judge.ts'
import type { Options } from './options.ts'
import type { CheckedCluster, CheckedFile } from './result.ts'

/** What one snapshot's clusters come to. */
export interface Inspection {
  readonly files: readonly CheckedFile[]
  readonly clusters: readonly CheckedCluster[]
  readonly findings: readonly Identified[]
  readonly suppressions: readonly Suppression[]
  readonly sources: ReadonlyMap<string, MaskedFile>
}

export interface InspectOptions extends Pick<Options, 'onProgress'> {
  readonly isIgnored: (path: string) => boolean
  readonly wantsFixes: boolean
}

/** Judges bundles under their settings: levels, suppressions and checked fixes. */
export async function inspect(
  snapshot: Snapshot,
  bundles: readonly Bundle[],
  settings: Settings,
  options: InspectOptions,
): Promise<Inspection> {
  const files = new Map<string, CheckedFile>()
  const clusters = new Map<string, CheckedCluster>()
  const sources = new Map<string, MaskedFile>()
  const findings = new Map<string, Omit<Identified, 'digest'>>()
  const vocabularies = new Map<string, Vocabulary>()
  const ifTracked = new Map<string, string>()
  const suppressions = new Suppressions()

  function keep(diagnostic: Diagnostic, edits: readonly Edit[] | undefined, cluster: string): void {
    const key = keyOf(diagnostic)
    const other = findings.get(key)
    if (other && rank(other.severity) >= rank(diagnostic.severity)) return
    const { file } = diagnostic.place
    if (!sources.has(file.path))
      sources.set(file.path, new MaskedFile(file, vocabularies.get(file.path) ?? CONFIG_VOCABULARY))
    findings.set(key, findingOf(diagnostic, edits, cluster, sources.get(file.path)!))
    if (diagnostic.rule.needsTracking) ifTracked.set(key, diagnostic.place.file.path)
  }

  /** The diagnostic at the level that the config gives its rule, unless it is silenced. */
  function levelled(diagnostic: Diagnostic): Diagnostic | undefined {
    const { path } = diagnostic.place.file
    const level = settings.levelOf(diagnostic.rule, path)
    if (options.isIgnored(path) || suppressions.silences(diagnostic) || level === 'off') return undefined
    return level ? { ...diagnostic, severity: level } : diagnostic
  }

  for (const [index, bundle] of bundles.entries()) {
    options.onProgress?.(index, bundles.length)
    const { path } = bundle.main.file
    const stated = settings.targetOf(path)
    const judgement = await judge(bundle, stated, settings.surroundings)
    if (!judgement.files.length) continue
    clusters.set(path, checkedCluster(path, judgement))
    for (const read of judgement.files) {
      vocabularies.set(read.file.path, judgement.vocabulary)
      if (options.isIgnored(read.file.path)) continue
      files.set(read.file.path, checkedFile(read, judgement))
      suppressions.watch(read.file, judgement.summary !== undefined && !read.errors.length)
    }
    const kept = new Map(judgement.diagnostics.map((diagnostic) => [diagnostic, levelled(diagnostic)]))
    const wanted = options.wantsFixes
      ? judgement.diagnostics.filter((diagnostic) => diagnostic.fix && kept.get(diagnostic))
      : []
    const fixes = await checkedFixes(judgement.diagnostics, wanted, (edited) =>
      judge(withFiles(bundle, edited), stated, settings.surroundings, judgement),
    )
    for (const [diagnostic, reported] of kept) if (reported) keep(reported, fixes.get(diagnostic), path)
  }

  options.onProgress?.(bundles.length, bundles.length)
  for (const diagnostic of suppressions.unused().map(levelled))
    if (diagnostic) keep(diagnostic, undefined, diagnostic.place.file.path)
  const { configFile, config } = settings
  if (configFile && config.diagnostics.length) {
    const fixes = await checkedFixes(config.diagnostics, config.diagnostics, async (edited) =>
      readConfig(edited(configFile)),
    )
    for (const diagnostic of config.diagnostics) keep(diagnostic, fixes.get(diagnostic), configFile.path)
    files.set(configFile.path, { path: configFile.path, kind: 'shiftlint-config', release: '', assumed: [] })
  }
  if (ifTracked.size) {
    const tracked = await snapshot.tracked([...new Set(ifTracked.values())])
    for (const [key, path] of ifTracked) if (!tracked.has(path)) findings.delete(key)
  }
  return {
    files: [...files.values()].sort(inOrderOf(({ path }) => path)),
    clusters: [...clusters.values()].sort(inOrderOf(({ path }) => path)),
    findings: numbered([...findings.values()]),
    suppressions: suppressions.all,
    sources,
  }
}
