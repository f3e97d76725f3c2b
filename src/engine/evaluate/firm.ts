import type { Unit } from '../../model/family.ts'
import type { Severity } from '../../model/rule.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import type { Binding, Members, Scope } from '../../templates/scope.ts'
import { distinct, keyOf, rank, type Diagnostic } from '../judge/diagnostic.ts'
import type { Task } from '../judge/judge.ts'
import { bestPass, isReadable, jobsIn, type Pass } from './pass.ts'
import { WAYS_WITH_VARIABLES } from './renderings.ts'
import type { Traced } from './trace-back.ts'

type Severities = (diagnostic: Diagnostic) => Severity | undefined

const asFound: Severities = ({ severity }) => severity

function firmBinding(binding: Binding | undefined): Binding {
  if (binding === undefined || binding === 'unknown') return 'unknown'
  if ('members' in binding) return { members: firmMembers(binding.members) }
  if ('scope' in binding) return { scope: firmScope(binding.scope) }
  return binding.trust === 'firm' ? binding : 'unknown'
}

function firmMembers(members: Members): Members {
  return { lookup: (name) => firmBinding(members.lookup(name)), names: members.names?.bind(members) }
}

/** A scope in which all is unknown that is meant to be overridden, or that has no definition. */
const firmScope = memoizedWeakly((scope: Scope): Scope => ({
  ...firmMembers(scope),
  include: scope.include?.bind(scope),
}))

/** The same cluster with only its firm values. */
function firmPass(unit: Unit, pass: Pass, task: Task): Promise<Pass> {
  const jobs = jobsIn(pass).map((job) => ({
    ...job,
    input: { ...job.input, scope: firmScope(job.input.scope) },
  }))
  const ways = WAYS_WITH_VARIABLES.map((way) => ({ ...way, hidesBlanks: true }))
  return bestPass(unit, jobs, ways, task)
}

export function atMost(diagnostic: Diagnostic, most: Severity): Diagnostic {
  const lowered = (severity: Severity): Severity => (rank(severity) > rank(most) ? most : severity)
  return { ...diagnostic, severity: lowered(diagnostic.severity), peak: lowered(diagnostic.peak) }
}

function isInDoubt({ isWeak, rule }: Traced): boolean {
  return !isWeak && !rule.needsTracking
}

/** How grave each of a cluster's findings is with only its firm values, if it stands at all. */
export async function firmSeverities(
  unit: Unit,
  pass: Pass,
  task: Task,
  found: readonly Traced[],
  tracedIn: (pass: Pass) => Diagnostic[],
): Promise<Severities> {
  const doubted = found.filter(isInDoubt)
  if (!doubted.length) return asFound
  const judged = async (only?: ReadonlySet<string>): Promise<Severities> => {
    const firm = await firmPass(unit, pass, { ...task, environment: { ...task.environment, only } })
    // Where only the values make the template readable, nothing tells which findings rest on overridable ones.
    const isBlind = !isReadable(firm) && isReadable(pass)
    const standing = distinct(isBlind ? found.map((each) => atMost(each, 'warning')) : tracedIn(firm))
    const severities = new Map(standing.map((each) => [keyOf(each), each.severity]))
    return (diagnostic) => severities.get(keyOf(diagnostic))
  }
  // Their own rules confirm most findings. Any other may owe its severity to a rule that gave way to it.
  const byOwnRules = await judged(new Set(doubted.map(({ rule }) => rule.id)))
  return doubted.every((each) => byOwnRules(each) === each.severity) ? byOwnRules : judged()
}

/** An overridable value gives at most a warning by itself, and any other finding must stand without such values. */
export function trusted(found: readonly Traced[], severityOf: Severities = asFound): Diagnostic[] {
  return found.flatMap((diagnostic) => {
    if (diagnostic.rule.needsTracking) return diagnostic
    if (diagnostic.isWeak) return atMost(diagnostic, 'warning')
    const severity = severityOf(diagnostic)
    return !severity ? [] : severity === diagnostic.severity ? diagnostic : atMost(diagnostic, severity)
  })
}
