import { PLATFORMS } from '../../model/platform.ts'
import type { Details, RuleHeader } from '../../model/rule.ts'
import type { Field } from '../../syntax/field.ts'

/** The areas in which a required key may get a default or an alternative. */
const WITH_REQUIRED_KEYS: readonly string[] = [...PLATFORMS, 'load-balancer', 'pools', 'public-cloud', 'vip']

/** A near miss of a known name, which has a fix, is still a slip. */
function mayBeLifted({ id, widens }: RuleHeader, field: Field, { fix }: Details): boolean {
  if (widens === 'support') return true
  if (field.isUnset) return WITH_REQUIRED_KEYS.some((area) => id.startsWith(`${area}/`))
  return widens === 'names' && !fix
}

/** A finding as it holds for a release past our tables: an error that such a release may have lifted only warns. */
export function inNewerRelease(rule: RuleHeader, field: Field, details: Details): Details {
  if ((details.severity ?? rule.severity) !== 'error' || !mayBeLifted(rule, field, details)) return details
  const consequence = 'The newest release that shiftlint knows refuses this, but yours may not.'
  return { ...details, severity: 'warning', consequence }
}
