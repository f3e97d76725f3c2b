import { FAMILIES } from '../../families/index.ts'
import type { Family, Unit } from '../../model/family.ts'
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
import type { FamilyUnit, Survey } from '../discover/survey.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'
import { checkedFixes, type Edited } from '../judge/fixes.ts'
import { judge, type Judgement } from '../judge/judge.ts'
import type { Options } from '../options.ts'
import type { CheckedCluster, CheckedFile } from '../result.ts'
import { bareRecordOf, checkedCluster, checkedFile, recordOf, type FileRecord } from './file-records.ts'
import type { Identified } from './finding.ts'
import { Findings } from './findings.ts'
import { SharedFixes } from './shared-fixes.ts'

/** What one snapshot's clusters come to. */
export interface Inspection {
  readonly files: readonly CheckedFile[]
  readonly clusters: readonly CheckedCluster[]
  readonly findings: readonly Identified[]
  readonly suppressions: readonly Suppression[]
  readonly sources: ReadonlyMap<string, MaskedFile>
}

type Fixes = ReadonlyMap<Diagnostic, readonly Edit[]>

function withFiles({ members: [main, ...others], dependsOn }: Unit, edited: Edited): Unit {
  const replaced = (claim: typeof main): typeof main => ({ ...claim, file: edited(claim.file) })
  return { members: [replaced(main), ...others.map(replaced)], dependsOn }
}

/** Judges units under their settings, and gathers what they come to. */
export class Inspector {
  readonly files = new Map<string, FileRecord>()
  readonly #clusters = new Map<string, CheckedCluster>()
  readonly #findings = new Findings()
  readonly #suppressions: Suppressions
  readonly #survey: Survey
  readonly #settings: Settings
  readonly #selection: Selection
  #sharedFixes: SharedFixes<FamilyUnit> | undefined

  constructor(survey: Survey, settings: Settings, selection: Selection, suppressions = new Suppressions()) {
    this.#suppressions = suppressions
    this.#survey = survey
    this.#settings = settings
    this.#selection = selection
  }

  /** Has fixes worked out too. They must hold for all these units, whether or not those are inspected. */
  checkFixesAgainst(units: readonly FamilyUnit[]): void {
    this.#sharedFixes = new SharedFixes(units.filter((unit) => !this.#selection.isIgnored(mainPathOf(unit))))
  }

  async inspect(units: readonly FamilyUnit[], onProgress: Options['onProgress']): Promise<void> {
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

  /** Keeps a file's verdict from showing that any earlier finding is fixed. */
  discount(path: string): void {
    const record = this.files.get(path)
    if (record) this.files.set(path, { ...record, isJudged: false })
  }

  async finish(): Promise<Inspection> {
    for (const diagnostic of [...this.#suppressions.unused(), ...this.#survey.crashes]) {
      const { path } = diagnostic.place.file
      const kept = this.#levelled(diagnostic)
      if (kept) this.#findings.add(kept, path, await this.#vocabularyOf(path))
    }
    await this.#inspectConfig()
    const files = Array.from(this.files.values(), (record) => checkedFile(record, (rule) => this.#isOn(rule, record)))
    return {
      files: files.sort(inOrderOf(({ path }) => path)),
      clusters: [...this.#clusters.values()].sort(inOrderOf(({ path }) => path)),
      findings: await this.#findings.list(this.#survey.snapshot, (edits) => this.#sharedFixes?.isAgreed(edits) ?? true),
      suppressions: this.#suppressions.all,
      sources: this.#findings.sources,
    }
  }

  async #judge(unit: FamilyUnit, edited?: Unit, earlier?: Judgement): Promise<Judgement> {
    const stated = this.#settings.targetOf(mainPathOf(unit))
    return judge(
      edited ?? unit,
      { loader: await unit.family.loader(), stated, environment: this.#settings.environment },
      earlier,
    )
  }

  async #fixesOf(unit: FamilyUnit, judgement: Judgement, wanted: readonly Diagnostic[]): Promise<Fixes> {
    if (!this.#sharedFixes) return new Map()
    const recheck = (edited: Edited): Promise<Judgement> => this.#judge(unit, withFiles(unit, edited), judgement)
    const fixes = await checkedFixes(
      judgement.diagnostics,
      wanted.filter(({ fix }) => fix),
      recheck,
    )
    this.#sharedFixes.hear(unit, judgement, fixes.values())
    return fixes
  }

  async #inspectUnit(unit: FamilyUnit): Promise<void> {
    const path = mainPathOf(unit)
    const judgement = await this.#judge(unit)
    if (judgement.files.length) this.#clusters.set(path, checkedCluster(path, judgement))
    for (const read of judgement.files.filter(({ file }) => !this.#selection.isIgnored(file.path))) {
      this.files.set(read.file.path, recordOf(read, unit.family, judgement, this.files.get(read.file.path)))
      this.#suppressions.watch(read.file, judgement.summary !== undefined && !read.errors.length)
    }
    for (const { key, value } of judgement.unknown)
      this.files.get(value.file.path)?.unknown.set(value.start, { key, why: value.why, end: value.end })

    const kept = new Map(judgement.diagnostics.map((diagnostic) => [diagnostic, this.#levelled(diagnostic)]))
    const fixes = await this.#fixesOf(
      unit,
      judgement,
      judgement.diagnostics.filter((each) => kept.get(each)),
    )
    const { vocabulary } = await unit.family.loader()
    for (const [diagnostic, levelled] of kept)
      if (levelled) this.#findings.add(levelled, path, vocabulary, fixes.get(diagnostic))
  }

  async #inspectConfig(): Promise<void> {
    const { configFile, config } = this.#settings
    if (!configFile || !config.diagnostics.length) return
    const fixes = await checkedFixes(config.diagnostics, config.diagnostics, async (edited) =>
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
    if (this.#selection.isIgnored(path) || this.#suppressions.silences(diagnostic) || level === 'off') return undefined
    return level ? { ...diagnostic, severity: level } : diagnostic
  }

  #isOn(rule: string, { file }: FileRecord): boolean {
    return this.#settings.levelOf({ id: rule }, file.path) !== 'off' && !this.#suppressions.hasSilenced(rule, file)
  }

  /** A file that no family could claim is shown by any family's words, which masks all that they do not know. */
  async #vocabularyOf(path: string): Promise<Vocabulary> {
    return (await (this.files.get(path)?.family ?? FAMILIES[0]!).loader()).vocabulary
  }
}
