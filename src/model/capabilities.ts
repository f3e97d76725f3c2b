import type { Field } from '../syntax/field.ts'
import { BASELINES, FIRST_BASELINES } from './facts/features.ts'
import type { Target } from './target.ts'

/** Whether a capability is on; `undefined` where a placeholder decides, or a name that the release does not know. */
export function isCapabilityOn(capabilities: Field, name: string, target: Target): boolean | undefined {
  const baseline = capabilities.child('baselineCapabilitySet')
  const added = capabilities.child('additionalEnabledCapabilities')
  if (baseline.isUnset || baseline.text === 'vCurrent' || added.children.some(({ text }) => text === name)) return true
  const { text = '' } = baseline
  const [[first, releases] = []] = Object.entries(FIRST_BASELINES[name] ?? {})
  if (!first || !releases) return undefined
  // Baselines sort by age, with `None` first. What cannot be turned off yet is always there.
  if ((Object.hasOwn(BASELINES, text) && text >= first) || !target.isRelease(releases)) return true
  const isUnclear =
    added.count === undefined || added.children.some((each) => !Object.hasOwn(FIRST_BASELINES, each.text ?? ''))
  return isUnclear || !Object.hasOwn(BASELINES, text) ? undefined : false
}
