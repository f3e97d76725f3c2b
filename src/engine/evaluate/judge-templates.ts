import { withFiles, type Unit } from '../../model/family.ts'
import skippedTemplate from '../../rules/file/syntax/skipped-template.ts'
import { quote } from '../../support/quote.ts'
import type { Place } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import type { Rendering } from '../../templates/render.ts'
import { NOTHING_KNOWN } from '../../templates/scope.ts'
import { byCause } from '../judge/causes.ts'
import { crashAt } from '../judge/crash.ts'
import { distinct, type Diagnostic } from '../judge/diagnostic.ts'
import { judgeFiles, type Judgement, type Task } from '../judge/judge.ts'
import type { Edited } from '../judge/trials.ts'
import { badFallbacks } from './fallbacks.ts'
import { faultsOfTemplates, inputFiles, missingVars, withoutOutputErrors, writtenFiles } from './files.ts'
import { firmSeverities, trusted } from './firm.ts'
import { bestPass, diagnosticsIn, jobsIn, passOf, type Pass } from './pass.ts'
import { isPublicAmong, publicOverview, type IsPublic, type PrintedValues } from './printed-values.ts'
import { redacted } from './rendered.ts'
import { WAYS_WITH_VARIABLES, WAYS_WITHOUT, withIncludes, type Job } from './renderings.ts'
import { tracedBack, tracedRecord, tracedUnknown, type Traced } from './trace-back.ts'
import { Redefinitions } from './trace-edits.ts'
import type { EvaluatedUnit, Templating } from './units.ts'

/** A verdict on templates, all of whose places are in files of the repository. */
export interface TemplateJudgement extends Judgement {
  readonly printed: readonly PrintedValues[]
  /** The definitions and the stretches of templates that went into it. */
  readonly reads: readonly Place[]
  recheck(edited: Edited, edits: readonly Edit[]): Promise<Pick<Judgement, 'diagnostics'>>
}

function jobsOf({ members }: Unit, { languages, instance, inputs }: Templating, edited?: Job['edited']): Job[] {
  return members.flatMap(({ file }) => {
    const language = languages.get(file.path)
    const input = instance?.inputs.get(file.path) ?? { ...inputs?.get(file.path), scope: NOTHING_KNOWN }
    return language ? { file, language, input, edited } : []
  })
}

async function diagnosticsOf(
  unit: Unit,
  templating: Templating,
  pass: Pass,
  task: Task,
  redefinitions: Redefinitions,
): Promise<Diagnostic[]> {
  const instance = templating.instance?.name
  const traced = ({ renderedBy }: Pass, diagnostics: readonly Diagnostic[]): Traced[] =>
    diagnostics.flatMap((each) => tracedBack(each, { renderedBy, instance, redefinitions }) ?? [])
  const shown = (each: Pass, diagnostics: readonly Diagnostic[]): Traced[] =>
    traced(
      each,
      diagnostics.map((diagnostic) => redacted(diagnostic, each.renderedBy)),
    )
  const foundIn = (each: Pass): Traced[] => shown(each, diagnosticsIn(each))
  const found = foundIn(pass)
  const tracedIn = (each: Pass): Traced[] => traced(each, diagnosticsIn(each))
  const firm = instance === undefined ? undefined : await firmSeverities(unit, pass, task, found, tracedIn)
  // Where the renderer is known, the template's own faults are sought with its white space, whether or not that parses.
  const isOnlyRendererKnown = templating.inputs?.size && !templating.isPaired
  const actual = isOnlyRendererKnown ? await passOf(unit, jobsIn(pass), {}, task) : pass
  const own = shown(actual, faultsOfTemplates(actual, templating))
  const fallbacks = instance === undefined ? await badFallbacks(unit, pass, task, foundIn) : []
  const unread = judgeFiles(
    inputFiles(pass, templating).filter(({ errors, hidden }) => errors.length || hidden),
    true,
  )
  const all = [...withoutOutputErrors(own, trusted(found, firm)), ...fallbacks, ...unread]
  // What depends on the release, or on how the template parses, is for the clusters to tell.
  return templating.isPaired ? all.filter(({ hedge, rule }) => !hedge && rule !== skippedTemplate) : all
}

function summaryOf(pass: Pass, { why }: Templating, hasUnknown: boolean, isPublic: IsPublic): Judgement['summary'] {
  const summaries = pass.judgements.flatMap(({ summary }) => summary ?? [])
  const summary = summaries.find(({ overview }) => overview.networks.length) ?? summaries[0]
  if (!summary) return undefined
  const { overview, assumptions } = summary
  const note = `Its variables were not found, as ${why}. The ${quote('templates')} setting can state them.`
  return {
    overview: publicOverview(overview, isPublic),
    assumptions: why && hasUnknown ? { ...assumptions, reasons: [...assumptions.reasons, note] } : assumptions,
  }
}

function placesReadBy({ used, pieces }: Rendering): Place[] {
  return [...[...used].filter(({ kind }) => kind === 'scalar'), ...new Set(pieces.map(({ source }) => source))]
}

async function judgeOrThrow(evaluated: EvaluatedUnit, templating: Templating, task: Task): Promise<TemplateJudgement> {
  const unit = { ...evaluated, dependsOn: templating.linked }
  const [language = 'jinja'] = templating.languages.values()
  const asRendered = templating.inputs?.size && language === 'jinja' ? WAYS_WITH_VARIABLES : []
  const ways = templating.instance ? WAYS_WITH_VARIABLES : [...asRendered, ...WAYS_WITHOUT[language]]
  const pass = await bestPass(unit, jobsOf(unit, templating), ways, task)
  const redefinitions = new Redefinitions()
  const found = await diagnosticsOf(unit, templating, pass, task, redefinitions)
  const outputs = [...pass.templates.values()].flatMap((template) => template.outputs)
  const unknown = pass.judgements.flatMap((each) => each.unknown).map((each) => tracedUnknown(each, pass.renderedBy))
  const files = writtenFiles(pass)
  const printed = outputs.map((output) => output.printed())
  const isPublic = isPublicAmong(printed)
  const records = templating.isPaired ? [] : pass.judgements.flatMap((each) => each.records ?? [])
  return {
    records: records.map((record) => tracedRecord(record, pass.renderedBy, isPublic)),
    files: files.length ? [...files, ...inputFiles(pass, templating)] : [],
    diagnostics: byCause(distinct([...found, ...missingVars(evaluated, templating)])),
    unknown: templating.isPaired ? [] : unknown,
    assumptions: [],
    summary: summaryOf(
      pass,
      templating,
      unknown.some(({ value }) => value.why === 'expression'),
      isPublic,
    ),
    printed,
    reads: outputs.flatMap(({ rendering }) => placesReadBy(rendering)),
    async recheck(edited, edits) {
      const after = withFiles(unit, edited)
      const jobs = jobsOf(after, templating, redefinitions.after(edits)).map((job) => withIncludes(job, edited))
      const again = await passOf(after, jobs, pass.way, task, pass)
      const diagnostics = await diagnosticsOf(after, templating, again, task, new Redefinitions())
      return { diagnostics: byCause(distinct([...diagnostics, ...missingVars(evaluated, templating)])) }
    },
  }
}

/** Renders a unit's templates, has the output judged as ordinary files, and traces what is found back. */
export async function judgeTemplated(
  unit: EvaluatedUnit,
  templating: Templating,
  task: Task,
): Promise<TemplateJudgement> {
  try {
    return await judgeOrThrow(unit, templating, task)
  } catch (error) {
    const diagnostics = [crashAt(unit.members[0].file, 'Rendering the template', error)]
    const nothing = { files: [], unknown: [], assumptions: [], summary: undefined, printed: [], reads: [] }
    return { ...nothing, diagnostics, recheck: async () => ({ diagnostics }) }
  }
}
