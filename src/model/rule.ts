import type { ReleaseRange } from '../formats/release.ts'
import type { Change } from '../syntax/change.ts'
import type { Field } from '../syntax/field.ts'
import type { Place } from '../syntax/source.ts'
import type { SeenFile } from './evaluation.ts'
import type { RuleId } from './rule-ids.ts'
import type { Method, Target } from './target.ts'

export const SEVERITIES = ['notice', 'warning', 'error'] as const
export type Severity = (typeof SEVERITIES)[number]

export interface Fix {
  /** An imperative without a full stop: "Rename to `baseDomain`". */
  readonly title: string
  readonly changes: readonly Change[]
}

export const MOST_OFFERS = 3

export interface Details {
  /** What will happen, in whole sentences: "The installer stops on this." */
  readonly consequence?: string
  /** What to do, in whole sentences. */
  readonly help?: string
  /** In place of the rule's own. */
  readonly severity?: Severity
  /** What the author would almost surely do. It never guesses an address or a name. */
  readonly fix?: Fix
  /** Repairs among which the author must choose, the likeliest first. The first three that work are shown. */
  readonly offers?: readonly Fix[]
  /** Other places that take part, each under a noun phrase for what stands there: `{ 'the first use': first }`. */
  readonly related?: Readonly<Record<string, Field | undefined>>
  /** The fault lies in the key, not its value. */
  readonly onKey?: boolean
  /** Tells apart the faults that one rule finds at one field, such as the hosts that `noProxy` misses. No secrets. */
  readonly subject?: string
}

export interface Context {
  readonly target: Target
  readonly today: Date
  /** The rule's own severity. */
  readonly severity: Severity
  /** The team's own variable names, from `.shiftlint.yml`. */
  readonly isOwnVariable: (name: string) => boolean
  /**
   * `problem` is one sentence on what is wrong. Text from a file enters it only through `field.shown`, `field.label` or
   * `quote`. Reports of one field and subject become one finding.
   */
  readonly report: (field: Field, problem: string, details?: Details) => void
}

export type Check<Subject> = (subject: Subject, context: Context) => void

export interface RuleHeader {
  /** The last two steps of the file's path. Users write it in their config, so it never changes. */
  readonly id: RuleId
  readonly severity: Severity
  /** By default, every release that the rule's family installs. */
  readonly releases?: ReleaseRange
  readonly methods?: readonly Method[]
  /** Rules that find the cause of this one's finding. One that reports the same line takes its place and severity. */
  readonly yieldsTo?: readonly RuleId[]
  /** Whatever another rule reports at the very place of this one's finding follows from it, and becomes part of it. */
  readonly isRootCause?: true
  /** What later releases keep adding to. For a release past our tables, an error about that only warns. */
  readonly widens?: 'names' | 'support'
  /** Its fixes are meant to change a template's block tags, which other fixes must leave alone. */
  readonly editsTags?: true
  /** It finds why a template's output does not parse, and takes the place and severity of that error. */
  readonly explainsOutput?: true
  /** Silent on files that Git does not track. */
  readonly needsTracking?: true
}

/** A rule about a family's cluster, or about the plan of any cluster. */
export interface Rule<Subject> extends RuleHeader {
  readonly check: Check<Subject>
}

/** A rule about any file of ours, whatever its release. */
export interface FileRule extends RuleHeader {
  readonly check: (parsed: SeenFile, report: (place: Place, problem: string, details?: Details) => void) => void
}

export function fix(title: string, ...changes: Change[]): Fix {
  return { title, changes }
}

type Report<Stated = Details> = readonly [field: Field, problem: string, details?: Stated]

/** A context whose findings go another way. Spelt out, since a spread is slow and this is done for most rules. */
export function reportingTo<Reporter>(
  context: Omit<Context, 'report'>,
  report: Reporter,
  severity = context.severity,
): Omit<Context, 'report'> & { readonly report: Reporter } {
  const { target, today, isOwnVariable } = context
  return { target, today, severity, isOwnVariable, report }
}

/**
 * Gathers what a check reports. If it asked nothing of the target, that also serves when its rule runs again for other
 * candidates, so thousands of findings are worded once.
 */
export function gathered<Subject extends object, Stated = Details>(
  check: (subject: Subject, context: Omit<Context, 'report'> & { report: (...report: Report<Stated>) => void }) => void,
): (subject: Subject, context: Context) => readonly Report<Stated>[] {
  let forAny: WeakMap<Subject, Report<Stated>[]> | undefined
  return (subject, context) => {
    const known = forAny?.get(subject)
    if (known) return known
    const { questions } = context.target
    const reports: Report<Stated>[] = []
    check(
      subject,
      reportingTo(context, (...report) => reports.push(report)),
    )
    if (reports.length && context.target.questions === questions) (forAny ??= new WeakMap()).set(subject, reports)
    return reports
  }
}

/** Several checks as one, for a rule with both rows and code. */
export function allOf<Subject>(...checks: Check<Subject>[]): Check<Subject> {
  return (subject, context) => {
    for (const check of checks) check(subject, context)
  }
}

/** A check whose findings count only where a condition holds. That is asked only if there are any. */
export function onlyIf<Subject extends object>(
  holds: (subject: Subject, target: Target) => boolean,
  check: Check<Subject>,
): Check<Subject> {
  const reportsOn = gathered(check)
  return (subject, context) => {
    const reports = reportsOn(subject, context)
    if (reports.length && holds(subject, context.target)) for (const report of reports) context.report(...report)
  }
}
