import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseBundle, tidyBundle } from '../../src/formats/certificate.ts'
import { sampleBundle } from '../../src/rules/plan/trust/sample.ts'

fc.configureGlobal({ seed: 1, numRuns: 300 })

describe('bundles', () => {
  const pem = `${sampleBundle('|').replace(/.*\n/, '').replace(/^ +/gm, '')}\n`

  test('comments may come before a certificate, and nothing after the last', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(pem, pem.replaceAll('\n', '\r\n'), '# note\n', '\n'), { maxLength: 5 }),
        (parts) => {
          const { certificates, rest } = parseBundle(parts.join(''))
          const isBlock = (part) => part.startsWith('-')
          expect(certificates).toHaveLength(parts.filter(isBlock).length)
          expect(rest).toBe(parts.slice(parts.findLastIndex(isBlock) + 1).join(''))
        },
      ),
    )
  })

  test('folding and indenting can be undone', () => {
    fc.assert(
      fc.property(fc.constantFrom(' ', '\n  ', '\n\n', '\r\n'), (lineBreak) => {
        expect(tidyBundle((pem + pem).replaceAll('\n', lineBreak))).toBe(pem + pem)
      }),
    )
  })

  test('a damaged block is passed over, and a well-formed one must be a certificate', () => {
    expect(parseBundle(pem.replace('\n', '\n# note\n') + pem)).toMatchObject({ skipped: 1, unreadable: 0, rest: '' })
    expect(parseBundle(pem.replace('MIH', 'AAA'))).toMatchObject({ skipped: 0, unreadable: 1 })
  })
})
