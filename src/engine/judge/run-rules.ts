import type { Assumptions } from '../../model/assumptions.ts'
import type { Loader, ReadFile, Variant } from '../../model/loader.ts'
import type { Plan } from '../../model/plan.ts'
import type { Context, Rule, RuleHeader } from '../../model/rule.ts'
import { explore, type Candidates, type Target } from '../../model/target.ts'
import FILE_RULES from '../../rules/file/index.ts'
import { groupBy } from '../../support/grouping.ts'
import { LIMITS } from '../../support/limits.ts'
import { quote } from '../../support/quote.ts'
import type { Place } from '../../syntax/source.ts'
import { crashAt } from './crash.ts'
import { diagnosticAt, diagnosticOn, keyOf, rank, type Diagnostic } from './diagnostic.ts'
import { inNewerRelease } from './newer-release.ts'
import { planRulesFor } from './plan-rules.ts'
import { verdictOn, type Observation } from './severity.ts'

/** What rules know of the run. */
export type Environment = Pick<Context, 'today' | 'isOwnVariable'>

type Report = Parameters<Context['report']>

/** The first reports, and of the rest the gravest, which stands for them all. */
function capped<R extends readonly [unknown, string, Report[2]?]>(reports: R[], rule: RuleHeader): R[] {
  if (reports.length <= LIMITS.findingsPerRule + 1) return reports
  const rest = reports.splice(LIMITS.findingsPerRule)
  const rankOf = ([, , details]: R): number => rank(details?.severity ?? rule.severity)
  const [at, problem, details] = rest.reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a))
  const help = `It is one of ${rest.length} more of this rule, which are past the limit and not listed.`
  return [...reports, [at, problem, { ...details, help, subject: `${rest.length} more` }] as unknown as R]
}

/** The candidates that a rule speaks of. */
function scopeOf({ releases, methods }: RuleHeader, among: Candidates, { method }: Assumptions): Candidates {
  const [inReleases] = releases ? among.byRelease(releases) : [among]
  return methods && method ? inReleases.byMethod(methods)[0] : inReleases
}

/** Runs the rules on one variant for all its candidates. A diagnostic with no line of its own goes to `top`. */
export async function judgeVariant(
  loader: Loader,
  variant: Variant<unknown>,
  assumptions: Assumptions,
  { today, isOwnVariable }: Environment,
  top: Place,
): Promise<{ diagnostics: Diagnostic[]; cluster: unknown; plans: readonly Plan[] }> {
  const { candidates, method } = assumptions
  const observations: Observation[] = []
  const crashes: Diagnostic[] = []
  const reports: Report[] = []
  const report: Context['report'] = (...args) => reports.push(args)

  function run<T>(rule: Rule<T>, subject: T, target: Target): void {
    try {
      rule.check(subject, { target, severity: rule.severity, today, isOwnVariable, report })
    } catch (error) {
      crashes.push(crashAt(top.file, `Rule ${quote(rule.id)}`, error))
    }
    if (!reports.length) return
    // Only now is it known which candidates the run stands for.
    for (const [field, problem, stated = {}] of capped(reports.splice(0), rule)) {
      const details = assumptions.isNewerThanKnown ? inNewerRelease(rule, field, stated) : stated
      observations.push({ diagnostic: diagnosticOn(rule, field, problem, details, top), candidates: target.candidates })
    }
  }

  function runAll<T>(rules: readonly Rule<T>[], subject: T, among: Candidates): void {
    for (const rule of rules) {
      if (method && rule.methods && !rule.methods.includes(method)) continue
      explore(scopeOf(rule, among, assumptions), (target) => run(rule, subject, target))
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
      for (const plan of plans) runAll(await planRulesFor(plan), plan, ofPlans)
    }
  }
  const cluster = loadings[0]?.result
  const plans = first ?? []
  if (!observations.length) return { diagnostics: crashes, cluster, plans }
  const possible = candidates.list.filter((each) => each.method === method || loader.admits(cluster, each))
  const alike = groupBy(observations, ({ diagnostic }) => keyOf(diagnostic))
  return {
    diagnostics: [...alike.values()].flatMap((each) => verdictOn(each, possible, method) ?? []).concat(crashes),
    cluster,
    plans,
  }
}

/** What holds of a file whatever its release. */
export function judgeFile(read: ReadFile): Diagnostic[] {
  const found = FILE_RULES.flatMap((rule) => {
    const reports: [Place, string, Report[2]?][] = []
    try {
      rule.check(read, (...args) => reports.push(args))
    } catch (error) {
      return crashAt(read.file, `Rule ${quote(rule.id)}`, error)
    }
    return capped(reports, rule).map((args) => diagnosticAt(rule, ...args))
  })
  return [...found, ...(read.objections ?? []).map((each) => diagnosticAt(each.rule, each.place, each.problem, each))]
}
