import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DNS_SUBDOMAIN, DOMAIN_NAME, HOST, UUID } from '../../src/formats/name.ts'

fc.configureGlobal({ seed: 1, numRuns: 300 })

describe('names', () => {
  test('a name and its repaired capitals pass', () => {
    fc.assert(
      fc.property(fc.domain(), (name) => {
        expect(DNS_SUBDOMAIN.test(DNS_SUBDOMAIN.repair(name.toUpperCase()))).toBe(name.length <= 253)
      }),
    )
  })

  test('a name passes when each of its labels does', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('a', '1', '-', '.', 'A', '\n'), maxLength: 6 }), (name) => {
        const isValid = name.split('.').every((label) => /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/.test(label))
        expect(DNS_SUBDOMAIN.test(name)).toBe(isValid)
      }),
    )
  })

  test.each([
    [DNS_SUBDOMAIN, 'a.b', 'a.b.'],
    [DOMAIN_NAME, 'a.b.', 'a-.b'],
    [HOST, 'fd00::1', 'a.b:443'],
    [UUID, '{123e4567-e89b-12d3-a456-426614174000}', '123e4567-e89b-12d3-a456'],
  ])('format %# takes one and refuses the other', (format, good, bad) => {
    expect([good, bad].filter(format.test)).toEqual([good])
  })
})
