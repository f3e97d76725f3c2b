import type { Assumptions, StatedTarget } from '../../model/assumptions.ts'
import type { Overview } from '../../model/evidence.ts'
import type { Unit } from '../../model/family.ts'
import type { FleetRecord } from '../../model/fleet.ts'
import type { Loader, ReadFile, Variant } from '../../model/loader.ts'
import type { Place } from '../../syntax/source.ts'
import { viewOf, type Branch } from '../../syntax/template/template.ts'
import { Recorder } from '../fleet/records.ts'
import { byCause } from './causes.ts'
import { crashAt } from './crash.ts'
import { distinct, type Diagnostic } from './diagnostic.ts'
import { judgeFile, judgeVariant, type Environment } from './run-rules.ts'
import { unknownSettingsIn, type UnknownSetting } from './unknown-values.ts'

export interface Judgement {
  readonly files: readonly ReadFile[]
  readonly diagnostics: readonly Diagnostic[]
  readonly unknown: readonly UnknownSetting[]
  /** What the fleet needs of each cluster. */
  readonly records?: readonly FleetRecord[]
  /** One for each variant. */
  readonly assumptions: readonly Assumptions[]
  /** Of the variant that shows most of the cluster. There is none where no rule could run. */
  readonly summary: { readonly overview: Overview; readonly assumptions: Assumptions } | undefined
}

export interface Task {
  readonly loader: Loader
  readonly stated: StatedTarget
  readonly environment: Environment
  /** Only a cluster that a hub knows is compared with others. */
  readonly recordsOnlyMembers?: boolean
}

function branchAt({ file, start }: Place, branched: readonly ReadFile[]): Branch | undefined {
  return branched.find((read) => read.file === file)?.template.branchAt(start)
}

/** A view hides the values of other branches, but not their keys, so a rule may still set one against its own branch. */
function setsBranchesAgainstEachOther({ place, related }: Diagnostic, branched: readonly ReadFile[]): boolean {
  if (!branched.length) return false
  const own = branchAt(place, branched)
  const others = related.map((each) => branchAt(each.place, branched))
  return others.some((other) => !viewOf(own)(other) && !viewOf(other)(own))
}

/** In a branch that tests the release, the template may already keep the fault from the release that refuses it. */
function inVariant(
  diagnostic: Diagnostic,
  { part, branch }: Variant<unknown>,
  branched: readonly ReadFile[],
): Diagnostic {
  if (!part && !branched.length) return diagnostic
  const { place, severity, owners } = diagnostic
  const isGuarded = branchAt(place, branched)?.testsRelease
  return {
    ...diagnostic,
    severity: isGuarded && severity === 'error' ? 'warning' : severity,
    owners: part ? [part, ...owners] : owners,
    branch,
  }
}

/** A file that cannot be checked is excused by its old finding only while it is unchanged, with all that it holds up. */
export function judgeFiles(files: readonly ReadFile[], isLoaded: boolean): Diagnostic[] {
  return files.flatMap((read) => {
    const found = judgeFile(read)
    if (!read.errors.length && !read.hidden) return found
    const unchecked = isLoaded ? [read] : files
    const substance = process
      .getBuiltinModule('node:crypto')
      .hash('sha256', unchecked.map(({ file }) => file.text).join('\0'))
    return found.map((diagnostic) => (diagnostic.rule.needsTracking ? diagnostic : { ...diagnostic, substance }))
  })
}

async function judgeOrThrow(
  unit: Unit,
  { loader, stated, environment, recordsOnlyMembers }: Task,
  earlier?: Judgement,
): Promise<Judgement> {
  const reading = await loader.read(unit)
  const { file } = unit.members[0]
  const top = file.firstLine
  const branched = reading.files.filter(({ template }) => template.branches.length)
  const found: Diagnostic[][] = []
  const unknown: UnknownSetting[][] = []
  const all: Assumptions[] = []
  const recorder = new Recorder()
  let summary: Judgement['summary']
  for (const variant of reading.variants()) {
    const assumptions = earlier?.assumptions[all.length] ?? variant.assume(stated)
    const { diagnostics, cluster, plans } = await judgeVariant(loader, variant, assumptions, environment, top)
    all.push(assumptions)
    const possible = diagnostics.filter((diagnostic) => !setsBranchesAgainstEachOther(diagnostic, branched))
    found.push(possible.map((diagnostic) => inVariant(diagnostic, variant, branched)))
    if (earlier || environment.only) continue
    if (loader.membership || !recordsOnlyMembers) recorder.add(variant, plans, loader.membership?.(cluster))
    unknown.push(unknownSettingsIn(loader.settings(cluster)))
    const overview = summary?.overview.networks.length ? undefined : loader.overview(cluster)
    if (overview && (!summary || overview.networks.length)) summary = { overview, assumptions }
  }
  const diagnostics = byCause(distinct([...judgeFiles(reading.files, all.length > 0), ...found.flat()]))
  return {
    files: reading.files,
    diagnostics,
    unknown: unknown.flat(),
    assumptions: all,
    summary,
    records: recorder.records,
  }
}

/** Parses a unit and runs every rule. With `earlier`, it is the same unit after edits, and only its diagnostics count. */
export async function judge(unit: Unit, task: Task, earlier?: Judgement): Promise<Judgement> {
  try {
    return await judgeOrThrow(unit, task, earlier)
  } catch (error) {
    const diagnostics = [crashAt(unit.members[0].file, 'Reading the cluster', error)]
    return { files: [], diagnostics, unknown: [], assumptions: [], summary: undefined }
  }
}
