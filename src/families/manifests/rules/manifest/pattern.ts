import { parseMac } from '../../../../formats/address.ts'
import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { LONGEST_QUOTE, quote } from '../../../../support/quote.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { matches } from '../../objects/decode.ts'
import { refusedFaults, subjectOf } from './common/faults.ts'

/** Forms that people know by name, each with a sample that tells its pattern from the others. */
const FORMS = [
  ['a MAC address with colons', '52:54:00:12:34:56'],
  ['a duration in hours or smaller units', '1h30m'],
  ['a quantity', '1.5Gi'],
] as const

export default {
  id: 'manifest/pattern',
  severity: 'error',
  isRootCause: true,
  check: refusedFaults('pattern', ({ field, schema }) => {
    const [text, pattern] = [field.text ?? '', schema.patterns?.at(-1) ?? '']
    const form = FORMS.find(([, sample]) => matches(schema, sample) && !matches(schema, `x${sample.slice(1)}`))
    const demand = form
      ? `be ${form[0]}, such as ${quote(form[1])}`
      : `match ${pattern.length <= LONGEST_QUOTE ? quote(pattern) : 'the pattern in the schema of its kind'}`
    const repaired = [text.trim(), parseMac(text)].find((each) => each && matches(schema, each))
    return [
      `${subjectOf(field)} is ${text ? field.shown : 'empty'}, but must ${demand}.`,
      { fix: repaired ? setTo(field, repaired) : undefined },
    ]
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A text in a manifest must match the pattern that its schema gives.',
  why: 'The API server refuses the whole object otherwise.',
  examples: [
    mutate(
      { 'bare-metal-host.yaml': 'spec:\n  bootMACAddress: 52:54:00:ab:34:56' },
      '52:54:00:ab:34:56',
      '52-54-00-ab-34-56',
    ),
    mutate({ 'cluster-pool.yaml': 'spec:\n  hibernateAfter: 48h' }, '48h', '2d'),
  ],
})
