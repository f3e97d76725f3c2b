import { REFUSALS } from '../../../../../../model/refusal.ts'
import type { Field } from '../../../../../../syntax/field.ts'

export const NEVER_VALID = { consequence: REFUSALS.hypershift } as const

export const STRATEGY = 'servicePublishingStrategy'

/** How a service is published. */
export function strategyOf(spec: Field, name: string): Field | undefined {
  return spec
    .existing('services.*')
    .find((entry) => entry.child('service').text === name)
    ?.child(STRATEGY)
}
