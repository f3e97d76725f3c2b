import type { Field } from '../../../../../../syntax/field.ts'

export const NEVER_VALID = { consequence: 'HyperShift marks the cluster as invalid, and does not create it.' } as const

export const STRATEGY = 'servicePublishingStrategy'

/** How a service is published. */
export function strategyOf(spec: Field, name: string): Field | undefined {
  return spec
    .existing('services.*')
    .find((entry) => entry.child('service').text === name)
    ?.child(STRATEGY)
}
