import type { Unit } from '../../model/family.ts'
import type { Severity } from '../../model/rule.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import type { Binding, Members, Scope } from '../../templates/scope.ts'
import { distinct, keyOf, rank, type Diagnostic } from '../judge/diagnostic.ts'
import type { Task } from '../judge/judge.ts'
import { bestPass, jobsIn, type Pass } from './pass.ts'
import { WAYS_WITH_VARIABLES } from './renderings.ts'
import type { Traced } from './trace-back.ts'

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
export function firmPass(unit: Unit, pass: Pass, task: Task): Promise<Pass> {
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

/** An overridable value gives at most a warning by itself, and any other finding must stand without such values. */
export function trusted(found: readonly Traced[], firm: readonly Diagnostic[] | undefined): Diagnostic[] {
  const standing = firm && new Map(distinct(firm).map((each) => [keyOf(each), each.severity]))
  return found.flatMap((diagnostic) => {
    if (diagnostic.rule.needsTracking) return diagnostic
    if (diagnostic.isWeak) return atMost(diagnostic, 'warning')
    const severity = standing ? standing.get(keyOf(diagnostic)) : diagnostic.severity
    return !severity ? [] : severity === diagnostic.severity ? diagnostic : atMost(diagnostic, severity)
  })
}
