import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { measureOf } from '../../objects/decode.ts'
import { refusedFaults, subjectOf } from './common/faults.ts'

export default {
  id: 'manifest/bounds',
  severity: 'error',
  check: refusedFaults('bounds', ({ field, schema: { bounds: [least, most] = [null, null] } }) => {
    const measure = measureOf(field) ?? 0
    const limit = least !== null && measure < least ? `at least ${least}` : `at most ${most}`
    if (field.number !== undefined) return [`${subjectOf(field)} is ${field.shown}, but must be ${limit}.`]
    const [one, many] = field.value?.kind === 'scalar' ? ['character', 'characters'] : ['entry', 'entries']
    return [`${subjectOf(field)} has ${measure} ${measure === 1 ? one : many}, but must have ${limit}.`]
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'Numbers, lengths and lists in a manifest must keep within the bounds of their schema.',
  why: 'The API server refuses the whole object otherwise. The bounds are the widest that any supported hub has.',
  examples: [
    mutate({ 'cluster-pool.yaml': 'spec:\n  size: 1' }, '1', '-1'),
    mutate(
      { 'nm-state-config.yaml': 'spec:\n  interfaces: [{ name: eno1, macAddress: 52:54:00:ab:34:56 }]' },
      '{ name: eno1, macAddress: 52:54:00:ab:34:56 }',
      '',
    ),
  ],
})
