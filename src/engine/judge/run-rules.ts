import type { Overview } from '../../model/evidence.ts'
import type { Context, Details, Rule, RuleHeader } from '../../model/rule.ts'
import { explore, type Candidates, type Target } from '../../model/target.ts'
import FILE_RULES from '../../rules/file/index.ts'
import PLAN_RULES from '../../rules/plan/index.ts'
import { groupBy } from '../../support/grouping.ts'
import { headingOf, type Field } from '../../syntax/field.ts'
import type { Parsed } from '../../syntax/parsed.ts'
import type { Place } from '../../syntax/source.ts'
import { agentTakes, type Assumptions } from './candidates.ts'
import { keyOf, type Diagnostic } from './diagnostic.ts'
import type { Subject } from './reading.ts'
import { verdictOn, type Sighting } from './severity.ts'

export type Surroundings = Pick<Context, 'today' | 'isOwnVariable'>

function relatedOf({ related = {} }: Details): Diagnostic['related'] {
  return Object.entries(related).flatMap(([label, field]) => (field?.place ? { label, place: field.place } : []))
}

function diagnosticOf(
  rule: RuleHeader,
  field: Field,
  problem: string,
  details: Details,
  fallback: Place,
): Sighting['diagnostic'] {
  const { value } = field
  const place = (details.onKey && value?.key && field.isWritten ? headingOf(value) : field.place) ?? fallback
  return {
    rule,
    severity: details.severity ?? rule.severity,
    place,
    keyStart: (value?.key ?? (value?.parent ? undefined : field.parent?.value?.key) ?? place).start,
    topic: `${field.path} ${details.subject ?? ''}`,
    value: details.onKey ? '' : field.shown,
    problem,
    consequence: details.consequence,
    help: details.help,
    related: relatedOf(details),
    fix: details.fix,
  }
}

/** The candidates that a rule speaks of. */
function scopeOf({ releases, methods }: RuleHeader, candidates: Candidates, { agent }: Subject): Candidates {
  const [inReleases] = releases ? candidates.byRelease(releases) : [candidates]
  return methods && agent ? inReleases.byMethod(methods)[0] : inReleases
}

/** Runs the rules on one subject for all its candidates. A diagnostic with no line of its own goes to `fallback`. */
export async function judgeSubject(
  subject: Subject,
  assumptions: Assumptions,
  { today, isOwnVariable }: Surroundings,
  fallback: Place,
): Promise<{ diagnostics: Diagnostic[]; overview: Overview }> {
  const { candidates, method } = assumptions
  const variants = explore(candidates, (target) => subject.load(target, assumptions))
  const sightings: Sighting[] = []
  const reports: Parameters<Context['report']>[] = []
  const report: Context['report'] = (...args) => reports.push(args)

  function run<T>(rule: Rule<T>, checked: T, target: Target): void {
    try {
      rule.check(checked, { target, severity: rule.severity, today, isOwnVariable, report })
    } catch (cause) {
      throw new Error(`Rule ${rule.id} failed on ${fallback.file.path}`, { cause })
    }
    // Only now is it known which candidates the run stands for.
    if (!reports.length) return
    for (const [field, problem, details = {}] of reports.splice(0))
      sightings.push({
        diagnostic: diagnosticOf(rule, field, problem, details, fallback),
        candidates: target.candidates,
      })
  }

  function runAll<T>(rules: readonly Rule<T>[], checked: T, among: Candidates): void {
    for (const rule of rules) {
      if (method && rule.methods && !rule.methods.includes(method)) continue
      explore(scopeOf(rule, among, subject), (target) => run(rule, checked, target))
    }
  }

  for (const { result: loaded, candidates: ofVariant } of variants) {
    runAll(await loaded.rules, loaded.cluster as never, ofVariant)
    for (const { result: plans, candidates: ofPlans } of explore(ofVariant, loaded.plans))
      for (const plan of plans) runAll(PLAN_RULES, plan, ofPlans)
  }
  const overview = variants[0]!.result.overview()
  if (!sightings.length) return { diagnostics: [], overview }
  const possible = candidates.list.filter(
    (each) => each.method !== 'agent' || method === 'agent' || agentTakes(overview.platform, each.release),
  )
  const byKey = groupBy(sightings, ({ diagnostic }) => keyOf(diagnostic))
  return { diagnostics: [...byKey.values()].flatMap((alike) => verdictOn(alike, possible, method) ?? []), overview }
}

export function diagnosticAt(rule: RuleHeader, place: Place, problem: string, details: Details = {}): Diagnostic {
  const severity = details.severity ?? rule.severity
  return {
    rule,
    severity,
    peak: severity,
    place,
    keyStart: place.start,
    topic: details.subject ?? '',
    value: '',
    problem,
    consequence: details.consequence,
    help: details.help,
    related: relatedOf(details),
    fix: details.fix,
  }
}

export async function judgeFiles(files: readonly Parsed[]): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = []
  for (const parsed of files) {
    for (const rule of FILE_RULES)
      rule.check(parsed, (place, problem, details) => diagnostics.push(diagnosticAt(rule, place, problem, details)))
  }
  return diagnostics
}
