import type { Field } from '../syntax/field.ts'
import { PLATFORMS } from './platform.ts'
import type { RuleId } from './rule-ids.ts'
import type { Details, Rule } from './rule.ts'

/** Rules on names that releases add. A near miss of a known name, which has a fix, is still a slip. */
const ON_NAMES: readonly RuleId[] = ['capability/name', 'cluster/option', 'feature/set', 'powervs/zone']

/** Rules on what needs a gate, and on what a platform or a method supports. Releases keep widening both. */
const ON_SUPPORT: readonly RuleId[] = [
  'agent/architecture',
  'agent/platform',
  'agent/single-node',
  'cluster/publish',
  'credentials/mode',
  'feature/gated',
  'network/family-order',
  'network/ipv6-support',
  'network/mtu',
  'pools/arbiter',
  'pools/fencing',
  'pools/management',
  'pools/mixed-architecture',
]

/** The areas in which a required key may get a default or an alternative. */
const WITH_REQUIRED_KEYS: readonly string[] = [...PLATFORMS, 'load-balancer', 'pools', 'public-cloud', 'vip']

const MAY_BE_ALLOWED = {
  severity: 'warning',
  consequence: 'The newest release that shiftlint knows refuses this, but yours may not.',
} as const

function mayChange(id: RuleId, field: Field, details: Details | undefined): boolean {
  if (ON_SUPPORT.includes(id)) return true
  if (field.isUnset) return WITH_REQUIRED_KEYS.some((area) => id.startsWith(`${area}/`))
  return ON_NAMES.includes(id) && !details?.fix
}

/** A rule as it holds for a release past our tables: an error that such a release may have lifted only warns. */
export function forNewerRelease<Subject>(rule: Rule<Subject>): Rule<Subject> {
  return {
    ...rule,
    check: (subject, context) =>
      rule.check(subject, {
        ...context,
        report(field, problem, details) {
          const isSoftened = (details?.severity ?? rule.severity) === 'error' && mayChange(rule.id, field, details)
          context.report(field, problem, isSoftened ? { ...details, ...MAY_BE_ALLOWED } : details)
        },
      }),
  }
}
