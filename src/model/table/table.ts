import { quote, quoteAll } from '../../support/quote.ts'
import { set } from '../../syntax/change.ts'
import { stepsOf, type Field } from '../../syntax/field.ts'
import { choiceOf, offersAmong, setTo } from '../fixes.ts'
import type { Check, Context, Fix, Severity } from '../rule.ts'
import type { Target } from '../target.ts'
import { isZero, JUDGES, type Trial, type Violation } from './demands.ts'
import { fieldAt, pathName, SET, topOf, UNSET, type Condition, type Demands, type Paths, type Row } from './row.ts'

/** Picks the fields that a table's paths start from. */
export type Scope<Cluster> = (cluster: Cluster, target: Target) => readonly Field[]

/** A row with what would be worked out again for every field. Rows have hundreds of shapes, and are slow to read. */
interface Prepared<Cluster> {
  readonly row: Row<Cluster>
  readonly paths: readonly { readonly isFromTop: boolean; readonly steps: readonly string[] }[]
  readonly demands: readonly { readonly judge: Judge; readonly demand: unknown; readonly takesUnknown: boolean }[]
  readonly when: Row<Cluster>['when']
  readonly isRequired: boolean
  readonly isUnique: boolean
  /** The keys of the scope that the paths start with, where the row can find nothing without one of them. */
  readonly keys: readonly string[] | undefined
}

type Judge = (demand: unknown, trial: Trial) => Violation | false | undefined

/** These look at the spelling of a placeholder, or only at its key. */
const JUDGED_WHEN_UNKNOWN = new Set(['oneOf', 'oneOfByRelease', 'keyFormat'])

function prepare<Cluster>(row: Row<Cluster>): Prepared<Cluster> {
  const paths = (typeof row.at === 'string' ? [row.at] : row.at).map((path) => ({
    isFromTop: path !== pathName(path),
    steps: stepsOf(pathName(path)),
  }))
  const startsWithKey = paths.every(({ isFromTop, steps: [first = '*'] }) => !isFromTop && first !== '*')
  const demands = Object.keys(row)
    .filter((name): name is keyof Demands => name in JUDGES)
    .map((name) => ({ judge: JUDGES[name] as Judge, demand: row[name], takesUnknown: JUDGED_WHEN_UNKNOWN.has(name) }))
  const keys = startsWithKey && !row.required ? paths.flatMap(({ steps }) => steps.slice(0, 1)) : undefined
  return { row, paths, demands, keys, when: row.when, isRequired: row.required === true, isUnique: row.unique === true }
}

function mayApply({ keys }: Prepared<never>, { value }: Field): boolean {
  if (!keys || value?.kind !== 'map') return true
  for (const key of keys) if (value.entries.get(key)) return true
  return false
}

/** The one checker of rows: for each field in scope and each row, at most one report a field. */
export function table<Cluster>(scopesOf: Scope<Cluster>, rows: readonly Row<Cluster>[]): Check<Cluster> {
  let prepared: Prepared<Cluster>[] | undefined
  return (cluster, context) => {
    let seenByRow: Map<Row<Cluster>, Trial['seen']> | undefined
    for (const scope of scopesOf(cluster, context.target)) {
      for (const each of (prepared ??= rows.map(prepare))) {
        if (!mayApply(each, scope)) continue
        const { row } = each
        const seen = each.isUnique ? (seenByRow?.get(row) ?? new Map<string, Field>()) : undefined
        if (seen && row.at === '') (seenByRow ??= new Map()).set(row, seen)
        checkRow(each, scope, cluster, context, seen)
      }
    }
  }
}

/** A narrower scope: the present fields that a pattern matches below each field of another. */
export function within<Cluster>(scopesOf: Scope<Cluster>, pattern: string): Scope<Cluster> {
  const steps = stepsOf(pattern)
  return (cluster, target) => {
    const fields: Field[] = []
    for (const scope of scopesOf(cluster, target)) scope.follow(steps, false, fields)
    return fields.filter((field) => field.isPresent)
  }
}

function checkRow<Cluster>(
  { row, paths, demands, when, isRequired }: Prepared<Cluster>,
  scope: Field,
  cluster: Cluster,
  context: Context,
  seen: Trial['seen'],
): void {
  const { target } = context
  const fields: Field[] = []
  for (const { isFromTop, steps } of paths) (isFromTop ? topOf(scope) : scope).follow(steps, isRequired, fields)
  let applies: boolean | undefined
  for (const field of fields) {
    // A plain condition is cheaper than a message, and a function may not be.
    if (typeof when === 'object' && !(applies ??= holds(when, scope))) return
    const trial = { field, scope, row, target, seen }
    const violation = violationOf(trial, demands)
    if (!violation) continue
    if (typeof when === 'function' && !(applies ??= when(scope, cluster))) return
    if ((row.releases && !target.isRelease(row.releases)) || (row.methods && !target.isMethod(...row.methods))) return
    reportViolation(violation, trial, context)
  }
}

function respelling(field: Field, meant: string, scope: Field, { repeatedIn = [] }: Row<never>): Fix {
  const { title, changes } = setTo(field, meant)
  const written = field.text ?? meant
  const repeats = repeatedIn
    .flatMap((path) => (path === pathName(path) ? scope : topOf(scope)).existing(pathName(path)))
    .flatMap((each) =>
      each.isWritten && each.text?.startsWith(written)
        ? set(each, meant + each.text.slice(written.length).toLowerCase())
        : [],
    )
  return {
    title: repeats.length ? `${title}, here and where it is repeated` : title,
    changes: [...changes, ...repeats],
  }
}

function reportViolation({ text, meant, ...details }: Violation, { field, scope, row }: Trial, context: Context): void {
  const cause = typeof row.when === 'object' ? causeOf(row.when, scope, row.at) : undefined
  const problem = `${field.label} ${text}${cause?.text ?? ''}.`
  const severity = severityOf(row, context.target) ?? context.severity
  const { help, consequence = severity === 'error' ? 'The install fails on this.' : undefined } = row
  const own = meant === undefined ? details.fix : respelling(field, meant, scope, row)
  const fix = row.fixTo === undefined ? (own ?? row.fix?.(field, scope)) : setTo(field, row.fixTo)
  const stated = typeof row.offers === 'function' ? row.offers(field, scope) : row.offers && choiceOf(field, row.offers)
  const related = cause?.field && { [`the setting of ${cause.field.label}`]: cause.field }
  context.report(field, problem, {
    consequence,
    help,
    related,
    severity,
    ...details,
    fix,
    offers: stated ?? details.offers,
  })
}

function severityOf({ severity, refusedIn }: Row<never>, target: Target): Severity | undefined {
  if (!refusedIn) return severity
  return target.isRelease(refusedIn) ? 'error' : 'warning'
}

function violationOf(trial: Trial, demands: Prepared<never>['demands']): Violation | undefined {
  const { field, row } = trial
  const isUnset = field.isUnset && !(row.emptyListIsSet && field.value?.kind === 'list')
  if (isUnset || isZero(field, row))
    return (
      row.required && {
        text: `must be set${row.oneOf ? ` to ${quoteAll(row.oneOf)}` : ''}`,
        offers: offersAmong(row.oneOf ?? [], field),
      }
    )
  for (const { judge, demand, takesUnknown } of demands) {
    const violation = (takesUnknown || !field.isUnknown) && judge(demand, trial)
    if (violation) return violation
  }
  return undefined
}

function isMet(wanted: Condition[string], field: Field): boolean {
  if (typeof wanted === 'function') return wanted(field)
  return Array.isArray(wanted) ? wanted.includes(field.scalar) : wanted === field.scalar
}

function holds(condition: Condition, scope: Field): boolean {
  for (const path in condition) if (!isMet(condition[path] ?? null, fieldAt(scope, path))) return false
  return true
}

/** The condition in words, from what the file says, and the written field behind it. */
function causeOf(condition: Condition, scope: Field, at: Paths): { text: string; field: Field | undefined } {
  const paths = Object.keys(condition)
  const clauses = paths.map((path) => {
    const [field, name] = [fieldAt(scope, path), quote(pathName(path))]
    if (condition[path] === UNSET || field.isUnset) return `${name} is not set`
    if (condition[path] === SET) return `${name} is set`
    const items = field.children.flatMap((item) => item.text ?? [])
    return `${name} is ${items.length ? quoteAll(items, 'and') : field.shown}`
  })
  return {
    text: ` when ${clauses.join(' and ')}`,
    field: paths
      .filter((path) => path !== at)
      .map((path) => fieldAt(scope, path))
      .find((f) => f.isWritten),
  }
}
