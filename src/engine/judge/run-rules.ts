import type { Assumptions } from '../../model/assumptions.ts'
import type { Loader, ReadFile, Variant } from '../../model/loader.ts'
import type { Plan } from '../../model/plan.ts'
import type { Context, Details, Rule, RuleHeader } from '../../model/rule.ts'
import { explore, forEachGroup, type Candidate, type Candidates, type Method, type Target } from '../../model/target.ts'
import FILE_RULES from '../../rules/file/index.ts'
import { groupBy } from '../../support/grouping.ts'
import { LIMITS } from '../../support/limits.ts'
import { quote } from '../../support/quote.ts'
import type { Field } from '../../syntax/field.ts'
import type { Place } from '../../syntax/source.ts'
import { crashAt } from './crash.ts'
import { diagnosticAt, diagnosticOn, keyOf, rank, siteOf, type Diagnostic, type Site } from './diagnostic.ts'
import { inNewerRelease } from './newer-release.ts'
import { planRulesFor } from './plan-rules.ts'
import { verdictsFor, type Observation } from './severity.ts'

/** What rules know of the run. */
export interface Environment extends Pick<Context, 'today' | 'isOwnVariable'> {
  /** The ids of the rules about clusters to run, where not all are needed. */
  readonly only?: ReadonlySet<string>
}

interface Report<At> {
  readonly at: At
  readonly problem: string
  readonly details: Details
}

/** A report as some candidates see it. Only the one that words a finding is made a diagnostic. */
interface Sighting extends Observation, Report<Field> {
  readonly site: Site
}

/** The first reports, and of the rest the gravest, which stands for them all. */
function capped<At>(reports: Report<At>[], rule: RuleHeader): Report<At>[] {
  if (reports.length <= LIMITS.findingsPerRule + 1) return reports
  const rest = reports.splice(LIMITS.findingsPerRule)
  const rankOf = ({ details }: Report<At>): number => rank(details.severity ?? rule.severity)
  const gravest = rest.reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a))
  const help = `It is one of ${rest.length} more of this rule, which are past the limit and not listed.`
  return [...reports, { ...gravest, details: { ...gravest.details, help, subject: `${rest.length} more` } }]
}

/** The candidates that a rule speaks of. There are none if it is not for the method that findings are reported for. */
function scopeOf({ releases, methods }: RuleHeader, among: Candidates, method?: Method): Candidates | undefined {
  const inReleases = releases ? among.byRelease(releases).yes : among
  if (!methods || !method) return inReleases
  return methods.includes(method) ? inReleases.byMethod(methods).yes : undefined
}

function diagnosticsOf(sightings: readonly Sighting[], possible: readonly Candidate[], method?: Method): Diagnostic[] {
  const verdictOn = verdictsFor(possible, method)
  return [...groupBy(sightings, ({ site }) => keyOf(site)).values()].flatMap((alike) => {
    const verdict = verdictOn(alike)
    const gravest = verdict && alike[verdict.index]
    if (!gravest) return []
    return Object.assign(diagnosticOn(gravest.site, gravest.at, gravest.problem, gravest.details), verdict.outcome)
  })
}

/** Runs the rules on one variant for all its candidates. A diagnostic with no line of its own goes to `top`. */
export async function judgeVariant(
  loader: Loader,
  variant: Variant<unknown>,
  assumptions: Assumptions,
  { today, isOwnVariable, only }: Environment,
  top: Place,
): Promise<{ diagnostics: Diagnostic[]; cluster: unknown; plans: readonly Plan[] }> {
  const { candidates, method } = assumptions
  const sightings: Sighting[] = []
  const crashes: Diagnostic[] = []
  const reports: Report<Field>[] = []
  const report: Context['report'] = (at, problem, details = {}) => reports.push({ at, problem, details })

  function run<T>(rule: Rule<T>, subject: T, target: Target): void {
    try {
      rule.check(subject, { target, severity: rule.severity, today, isOwnVariable, report })
    } catch (error) {
      crashes.push(crashAt(top.file, `Rule ${quote(rule.id)}`, error))
    }
    if (!reports.length) return
    // Only now is it known which candidates the run stands for.
    for (const { at, problem, details: stated } of capped(reports.splice(0), rule)) {
      const details = assumptions.isNewerThanKnown ? inNewerRelease(rule, at, stated) : stated
      const { severity = rule.severity } = details
      const site = siteOf(rule, at, details, top)
      sightings.push({ at, problem, details, site, severity, candidates: target.candidates })
    }
  }

  function runAll<T>(rules: readonly Rule<T>[], subject: T, among: Candidates): void {
    for (const rule of only ? rules.filter(({ id }) => only.has(id)) : rules) {
      const scope = scopeOf(rule, among, method)
      if (scope) forEachGroup(scope, (target) => run(rule, subject, target))
    }
  }

  const loadings = explore(candidates, (target) => variant.load(target, assumptions))
  let first: readonly Plan[] | undefined
  for (const { result: cluster, candidates: ofCluster } of loadings) {
    runAll(await loader.rules(cluster), cluster as never, ofCluster)
    for (const { result: plans, candidates: ofPlans } of explore(ofCluster, (target) =>
      loader.plans(cluster, target),
    )) {
      first ??= plans
      // Other methods can only soften a finding, so a rule that is silent for this one need not run.
      const reported = method ? ofPlans.byMethod([method]).yes : ofPlans
      for (const plan of plans) runAll(await planRulesFor(plan, reported), plan, ofPlans)
    }
  }
  const cluster = loadings[0]?.result
  const plans = first ?? []
  if (!sightings.length) return { diagnostics: crashes, cluster, plans }
  const possible = candidates.list.filter((each) => each.method === method || loader.admits(cluster, each))
  return { diagnostics: [...diagnosticsOf(sightings, possible, method), ...crashes], cluster, plans }
}

/** What holds of a file whatever its release. */
export function judgeFile(read: ReadFile): Diagnostic[] {
  const found = FILE_RULES.flatMap((rule) => {
    const reports: Report<Place>[] = []
    try {
      rule.check(read, (at, problem, details = {}) => reports.push({ at, problem, details }))
    } catch (error) {
      return crashAt(read.file, `Rule ${quote(rule.id)}`, error)
    }
    return capped(reports, rule).map(({ at, problem, details }) => diagnosticAt(rule, at, problem, details))
  })
  return [...found, ...(read.objections ?? []).map((each) => diagnosticAt(each.rule, each.place, each.problem, each))]
}
