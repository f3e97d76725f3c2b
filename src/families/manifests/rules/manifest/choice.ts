import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { nearestChoice } from '../../../../support/nearest.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { refusedFaults, subjectOf } from './common/faults.ts'

/** The words that kinds and tools have for one thing. */
const SYNONYMS = [
  ['master', 'control-plane', 'controlplane'],
  ['worker', 'compute'],
  ['x86_64', 'amd64'],
  ['aarch64', 'arm64'],
]

export default {
  id: 'manifest/choice',
  severity: 'error',
  check: refusedFaults('choice', ({ field, schema }) => {
    const choices = (schema.choices ?? []).map(String).filter(Boolean)
    const text = field.text ?? ''
    const synonyms = SYNONYMS.find((group) => group.includes(text.toLowerCase())) ?? []
    const meant = nearestChoice(text, choices) ?? choices.find((choice) => synonyms.includes(choice))
    return [
      `${subjectOf(field)} is ${field.text ? field.shown : 'empty'}, but must be ${quoteAll(choices)}.`,
      { fix: meant ? setTo(field, meant) : undefined },
    ]
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A key of a manifest that takes one of a list of values must have one of them.',
  why: 'The API server compares them exactly, with their case. A value counts if any supported hub accepts it.',
  examples: [
    mutate('spec:\n  clusterType: SNO', 'SNO', 'sno'),
    mutate('spec:\n  cpuArchitecture: x86_64', 'x86_64', 'amd64'),
  ],
})
