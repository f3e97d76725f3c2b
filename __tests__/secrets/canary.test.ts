import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toJson } from '../../src/report/json.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { toSarif } from '../../src/report/sarif.ts'
import { toSummary } from '../../src/report/summary.ts'
import { toText } from '../../src/report/text.ts'
import { runs } from '../support/arbitraries.ts'
import { check } from '../support/memory.ts'
import { ADDRESSED, CANARY, KEY_SLIPS, KEYED, SIGN_SLIPS, URL_SLIPS, VALUE_SLIPS } from './positions.ts'

/** All that any report says of the files. A code frame could fall on any line, so each masked file counts in whole. */
async function outputOf(files) {
  const result = await check(files, { release: 'hosts' in files || 'origin-node' in files ? '3.11' : '4.21' })
  const summary = toSummary(result, { reported: result.findings, fixCommand: '', remarks: [] } as any)
  const frames = Array.from(result.sources.values(), ({ shown }) => shown.text)
  const text = [toText(result, false), toJson(result), toSarif(result), toMarkdown(result), summary, ...frames].join(
    '\n',
  )
  return {
    leaks: text.split('\n').filter((line) => /q7v2|m9x4|t8w3|YXBpVmVyc2lv/i.test(line)),
    findings: result.findings,
  }
}

test.for(Object.entries(KEYED))('a secret in %s shows nowhere, whatever the slip', async ([, position]) => {
  const [key, sign, around, quote = ''] = position
  const slips = fc.record({
    keySlip: fc.constantFrom(...KEY_SLIPS),
    index: fc.nat(50),
    written: fc.oneof(fc.constant(sign), fc.constantFrom(...SIGN_SLIPS)),
    valueSlip: fc.constantFrom(...VALUE_SLIPS),
    quotes: fc.constantFrom([quote, quote], [quote, quote], [quote, ''], ['', quote]),
  })
  const members = slips.map(
    ({ keySlip, index, written, valueSlip, quotes }) =>
      `${quotes[0]}${keySlip(key, index)}${quotes[1]}${written}${valueSlip(CANARY)}`,
  )
  let findings = 0
  await fc.assert(
    fc.asyncProperty(members, async (member) => {
      const output = await outputOf(around(member))
      findings += output.findings.length
      expect(output.leaks).toEqual([])
    }),
    runs(30),
  )
  expect(findings).toBeGreaterThan(0)
})

test.for(Object.entries(ADDRESSED))('the user part and query of %s show nowhere', async ([, around]) => {
  const outputs = await Promise.all(URL_SLIPS.map((url) => outputOf(around(url.replace(/S(?!ig)/, CANARY)))))
  expect(outputs.flatMap(({ leaks }) => leaks)).toEqual([])
  expect(outputs.some(({ findings }) => findings.length)).toBe(true)
})

test.for([
  ['Prism Central', `password“${CANARY}”`],
  ['the line after the name', `password “${CANARY}”`],
  ['the line after the name', `password ä${CANARY}`],
  ["an author's own variable", `site _login: ${CANARY}`],
])('a secret in %s shows nowhere when written as %s', async ([position, member]) => {
  const { leaks, findings } = await outputOf(KEYED[position][2](member))
  expect([leaks, findings.length > 0]).toEqual([[], true])
})
