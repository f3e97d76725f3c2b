import { isDeepStrictEqual } from 'node:util'
import { FAMILIES } from '../../families/index.ts'
import type { StatedTarget } from '../../model/assumptions.ts'
import { withFiles, type Family } from '../../model/family.ts'
import type { FleetRecord } from '../../model/fleet.ts'
import type { Objection } from '../../model/loader.ts'
import crash from '../../rules/file/shiftlint/crash.ts'
import type { MaskedFile } from '../../secrets/masked-file.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { inOrderOf } from '../../support/grouping.ts'
import type { Edit } from '../../syntax/value.ts'
import { readConfig } from '../config/read.ts'
import type { Settings } from '../config/settings.ts'
import { Suppressions, type Suppression } from '../config/suppression.ts'
import { CONFIG_VOCABULARY } from '../config/vocabulary.ts'
import { mainPathOf, type Selection } from '../discover/selection.ts'
import type { Survey } from '../discover/survey.ts'
import type { TemplateJudgement } from '../evaluate/judge-templates.ts'
import { INPUT_KIND, type EvaluatedUnit } from '../evaluate/units.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'
import type { Repair } from '../judge/fixes.ts'
import { judge, type Judgement } from '../judge/judge.ts'
import type { Recheck } from '../judge/trials.ts'
import type { Options } from '../options.ts'
import { narrowed } from '../releases/narrow.ts'
import type { CheckedCluster, CheckedFile } from '../result.ts'
import { bareRecordOf, checkedCluster, checkedFile, recordOf, type FileRecord } from './file-records.ts'
import type { Identified } from './finding.ts'
import { Findings, NO_KNOWN_KEYS } from './findings.ts'
import { SharedFixes } from './shared-fixes.ts'

/** What one snapshot's clusters come to. */
export interface Inspection {
  readonly files: readonly CheckedFile[]
  readonly clusters: readonly CheckedCluster[]
  readonly findings: readonly Identified[]
  readonly suppressions: readonly Suppression[]
  readonly sources: ReadonlyMap<string, MaskedFile>
}

type Fixes = ReadonlyMap<Diagnostic, readonly Repair[]>

/** A unit's verdict, and how to get the next after some fixes. */
type Verdict = Judgement & Pick<TemplateJudgement, 'recheck'> & Partial<TemplateJudgement>

/** Most runs have nothing to repair, and do not load the code for it. */
async function fixesAmong(all: readonly Diagnostic[], wanted: readonly Diagnostic[], recheck: Recheck): Promise<Fixes> {
  if (!wanted.some(({ fix, offers }) => fix ?? offers?.length)) return new Map()
  return (await import('../judge/fixes.ts')).checkedFixes(all, wanted, recheck)
}

/** Judges units under their settings, and gathers what they come to. */
export class Inspector {
  readonly files = new Map<string, FileRecord>()
  readonly records = new Map<EvaluatedUnit, readonly FleetRecord[]>()
  readonly #clusters = new Map<string, CheckedCluster>()
  readonly #findings = new Findings()
  readonly #suppressions: Suppressions
  readonly #survey: Survey
  readonly #settings: Settings
  readonly #selection: Selection
  #sharedFixes: SharedFixes | undefined
  #recordsOnlyMembers = false

  constructor(survey: Survey, settings: Settings, selection: Selection, suppressions = new Suppressions()) {
    this.#suppressions = suppressions
    this.#survey = survey
    this.#settings = settings
    this.#selection = selection
  }

  /** Has fixes worked out too. They must hold for all these units, whether or not those are inspected. */
  checkFixesAgainst(units: readonly EvaluatedUnit[]): void {
    this.#sharedFixes = new SharedFixes(units.filter((unit) => !this.#selection.isIgnored(mainPathOf(unit))))
  }

  /** With no change to bring a new cluster, only the clusters of one hub are compared, and the rest need no record. */
  expectNoNewCluster(): void {
    this.#recordsOnlyMembers = !this.#settings.config.hubs.length
  }

  async inspect(units: readonly EvaluatedUnit[], onProgress: Options['onProgress']): Promise<void> {
    for (const [index, unit] of units.entries()) {
      onProgress?.(index, units.length)
      await this.#inspectUnit(unit)
    }
    for (const unit of this.#sharedFixes?.unheard ?? []) {
      const judgement = await this.#judge(unit)
      await this.#fixesOf(unit, judgement, judgement.diagnostics)
    }
    onProgress?.(units.length, units.length)
  }

  /** Reports what only a comparison or the command line shows of a file. */
  async object(family: Family, kind: string, objection: Objection): Promise<void> {
    const { file } = objection.place
    if (!this.files.has(file.path))
      this.files.set(file.path, { ...bareRecordOf(file, kind, 'It is not recognised.'), family })
    this.#suppressions.watch(file, false)
    const diagnostic = this.#levelled(diagnosticAt(objection.rule, objection.place, objection.problem, objection))
    if (diagnostic) this.#findings.add(diagnostic, file.path, (await family.loader()).vocabulary)
  }

  /** Reports what no single cluster shows, such as a clash with another, once its file has been inspected. */
  async add(cluster: string, diagnostic: Diagnostic): Promise<void> {
    const kept = this.#levelled(diagnostic)
    if (kept) this.#findings.add(kept, cluster, await this.#vocabularyOf(diagnostic.place.file.path))
  }

  /** Keeps a file's verdict from showing that any earlier finding is fixed. */
  discount(path: string): void {
    const record = this.files.get(path)
    if (record) this.files.set(path, { ...record, isJudged: false })
  }

  async finish(): Promise<Inspection> {
    for (const diagnostic of [...this.#suppressions.unused(), ...this.#survey.crashes])
      await this.add(diagnostic.place.file.path, diagnostic)
    await this.#inspectConfig()
    const files = Array.from(this.files.values(), (record) => checkedFile(record, (rule) => this.#isOn(rule, record)))
    return {
      files: files.sort(inOrderOf(({ path }) => path)),
      clusters: [...this.#clusters.values()].sort(inOrderOf(({ path }) => path)),
      findings: await this.#findings.list(this.#survey.snapshot, (edits) => this.#mayMake(edits)),
      suppressions: this.#suppressions.all,
      sources: this.#findings.sources,
    }
  }

  #mayMake(edits: readonly Edit[]): boolean {
    const isOffLimits = ({ file }: Edit): boolean =>
      file !== this.#settings.configFile && this.#selection.isIgnored(file.path)
    return !edits.some(isOffLimits) && (this.#sharedFixes?.isAgreed(edits) ?? true)
  }

  /** An override can name the template, or a file of variables that is the cluster's own. */
  #targetOf(unit: EvaluatedUnit): StatedTarget {
    const settings = this.#settings
    const isOverridden = (path: string): boolean => !isDeepStrictEqual(settings.targetOf(path), settings.targetOf(''))
    return settings.targetOf(unit.templating?.ownPaths?.findLast(isOverridden) ?? mainPathOf(unit))
  }

  async #judge(unit: EvaluatedUnit): Promise<Verdict> {
    const { family, templating } = unit
    const task = {
      loader: await family.loader(),
      stated: this.#targetOf(unit),
      environment: this.#settings.environment,
      recordsOnlyMembers: this.#recordsOnlyMembers,
    }
    if (templating) return (await import('../evaluate/judge-templates.ts')).judgeTemplated(unit, templating, task)
    const judgement = await judge(unit, task)
    return { ...judgement, recheck: (edited) => judge(withFiles(unit, edited), task, judgement) }
  }

  async #fixesOf(unit: EvaluatedUnit, judgement: Verdict, wanted: readonly Diagnostic[]): Promise<Fixes> {
    if (!this.#sharedFixes) return new Map()
    const fixes = await fixesAmong(judgement.diagnostics, wanted, judgement.recheck)
    if (!unit.isAuxiliary)
      this.#sharedFixes.hear(
        unit,
        judgement,
        [...fixes.values()].flat().map(({ edits }) => edits),
      )
    return fixes
  }

  async #inspectUnit(unit: EvaluatedUnit): Promise<void> {
    const verdict = await this.#judge(unit)
    const { summary, unlikely } = await narrowed(verdict, unit, this.#survey, this.#selection.isIgnored)
    const judgement = { ...verdict, summary }
    this.#recordCluster(unit, judgement)
    this.#recordFiles(unit, judgement)
    await this.#keepFindings(unit, judgement, unlikely)
  }

  #recordCluster(unit: EvaluatedUnit, judgement: Verdict): void {
    const path = mainPathOf(unit)
    const instance = unit.templating?.instance?.name
    this.records.set(unit, judgement.records ?? [])
    if (judgement.files.length && !unit.templating?.isPaired && !unit.isAuxiliary)
      this.#clusters.set(`${path}\n${instance}`, { ...checkedCluster(path, judgement), ...(instance && { instance }) })
  }

  #recordFiles(unit: EvaluatedUnit, judgement: Verdict): void {
    const isJudged = judgement.summary !== undefined || unit.isAuxiliary === true
    this.#findings.addPrinted(judgement.printed ?? [])
    for (const read of judgement.files.filter(({ file }) => !this.#selection.isIgnored(file.path))) {
      const earlier = this.files.get(read.file.path)
      // A file of variables may also be a member of a cluster, which then says what it is.
      if (read.kind !== INPUT_KIND || (earlier?.kind ?? INPUT_KIND) === INPUT_KIND)
        this.files.set(read.file.path, recordOf(read, unit.family, judgement, earlier, isJudged))
      this.#suppressions.watch(read.file, isJudged && !read.errors.length)
    }
    for (const { key, value } of judgement.unknown)
      this.files.get(value.file.path)?.unknown.set(value.start, { key, why: value.why, end: value.end })
  }

  async #keepFindings(unit: EvaluatedUnit, judgement: Verdict, unlikely: ReadonlySet<Diagnostic>): Promise<void> {
    const kept = new Map(judgement.diagnostics.map((diagnostic) => [diagnostic, this.#levelled(diagnostic)]))
    // Only now, so that a comment which silences one still counts as used.
    for (const diagnostic of unlikely) kept.delete(diagnostic)
    const wanted = judgement.diagnostics.filter((each) => kept.get(each))
    const fixes = await this.#fixesOf(unit, judgement, wanted)
    const { vocabulary } = await unit.family.loader()
    const inputs = new Set(judgement.files.flatMap(({ file, kind }) => (kind === INPUT_KIND ? file.path : [])))
    kept.forEach((levelled, diagnostic) => {
      const words = inputs.has(diagnostic.place.file.path) ? NO_KNOWN_KEYS : vocabulary
      if (levelled) this.#findings.add(levelled, mainPathOf(unit), words, fixes.get(diagnostic))
    })
  }

  async #inspectConfig(): Promise<void> {
    const { configFile, config } = this.#settings
    if (!configFile || !config.diagnostics.length) return
    const fixes = await fixesAmong(config.diagnostics, config.diagnostics, async (edited) =>
      readConfig(edited(configFile)),
    )
    for (const each of config.diagnostics) this.#findings.add(each, configFile.path, CONFIG_VOCABULARY, fixes.get(each))
    this.files.set(configFile.path, bareRecordOf(configFile, 'shiftlint-config'))
  }

  /** The diagnostic at the level that the config gives its rule, unless it is silenced. */
  #levelled(diagnostic: Diagnostic): Diagnostic | undefined {
    if (diagnostic.rule === crash) return diagnostic
    const { path } = diagnostic.place.file
    const level = this.#settings.levelOf(diagnostic.rule, path)
    const { usedAt } = diagnostic
    const sightings = usedAt ? [diagnostic, { ...diagnostic, place: usedAt, keyStart: usedAt.start }] : [diagnostic]
    const isSilenced = (): boolean => sightings.some((each) => this.#suppressions.silences(each))
    if (this.#selection.isIgnored(path) || isSilenced() || level === 'off') return undefined
    return level ? { ...diagnostic, severity: level } : diagnostic
  }

  #isOn(rule: string, { file }: FileRecord): boolean {
    return this.#settings.levelOf({ id: rule }, file.path) !== 'off' && !this.#suppressions.hasSilenced(rule, file)
  }

  /** A file that no family could claim is shown by any family's words, which masks all that they do not know. */
  async #vocabularyOf(path: string): Promise<Vocabulary> {
    if (this.files.get(path)?.kind === INPUT_KIND) return NO_KNOWN_KEYS
    return (await (this.files.get(path)?.family ?? FAMILIES[0]!).loader()).vocabulary
  }
}
