import type { Plan } from '../../model/plan.ts'
import type { Check } from '../../model/rule.ts'

/** Runs a check that still reads a family's own cluster. */
export function byFamily(checks: { [Name in keyof Plan]: Check<NonNullable<Plan[Name]>> }): Check<Plan> {
  return ({ install, ansible }, context) =>
    install ? checks.install?.(install, context) : checks.ansible?.(ansible!, context)
}
