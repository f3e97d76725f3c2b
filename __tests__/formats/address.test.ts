import { BlockList, isIP } from 'node:net'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  contains,
  formatAddress,
  formatCidr,
  MAC_ADDRESS,
  overlaps,
  parseAddress,
  parseCidr,
  parseMac,
} from '../../src/formats/address.ts'
import { overlapsIn } from '../../src/model/network.ts'
import { textOf } from '../support/arbitraries.ts'

fc.configureGlobal({ seed: 1, numRuns: 300 })

const address = fc.oneof(fc.ipV4(), fc.ipV6())
const smallCidr = fc
  .tuple(fc.nat(255), fc.integer({ min: 16, max: 24 }))
  .map(([third, prefix]) => `10.0.${third}.0/${prefix}`)

describe('addresses', () => {
  test('the same texts are addresses as for Node', () => {
    const nearMiss = fc.tuple(
      address,
      fc.nat(40),
      textOf('', '0', '.', ':', '6', 'g', ' ').map((text) => text.slice(0, 1)),
    )
    fc.assert(
      fc.property(nearMiss, ([text, at, character]) => {
        const changed = text.slice(0, at) + character + text.slice(at + 1)
        expect(parseAddress(changed) !== undefined).toBe(isIP(changed) > 0)
      }),
      { numRuns: 2000 },
    )
  })

  test('an address survives printing', () => {
    fc.assert(
      fc.property(address, (text) => {
        expect(parseAddress(formatAddress(parseAddress(text)))).toEqual(parseAddress(text))
      }),
    )
  })

  test('a printed network is aligned and holds the address it came from', () => {
    fc.assert(
      fc.property(fc.ipV4(), fc.nat(32), (text, prefix) => {
        const network = parseCidr(formatCidr(parseCidr(`${text}/${prefix}`)))
        expect([network.isAligned, contains(network, parseAddress(text))]).toEqual([true, true])
      }),
    )
  })

  test("containment agrees with Node's block list", () => {
    fc.assert(
      fc.property(smallCidr, fc.nat(255), (cidr, third) => {
        const list = new BlockList()
        const [base, prefix] = cidr.split('/')
        list.addSubnet(base, Number(prefix))
        expect(contains(parseCidr(cidr), parseAddress(`10.0.${third}.9`))).toBe(list.check(`10.0.${third}.9`))
      }),
    )
  })

  test('the sweep names exactly the networks that overlap another', () => {
    fc.assert(
      fc.property(fc.array(smallCidr, { maxLength: 8 }), (texts) => {
        const plan = texts.map((text, field) => ({ ...parseCidr(text), field }))
        const clashing = plan.filter((a) => plan.some((b) => a !== b && overlaps(a, b)))
        const fieldsOf = (networks) => new Set(networks.map(({ field }) => field))
        expect(fieldsOf(overlapsIn(plan).flat())).toEqual(fieldsOf(clashing))
      }),
    )
  })

  test.each(['10.0.0.0', '10.0.0/8', '010.0.0.0/8', '10.0.0.0/33', 'fd02:::/112', 'fe80::%eth0/64', '::/129'])(
    '%s is no CIDR',
    (text) => {
      expect(parseCidr(text)).toBeUndefined()
    },
  )

  test('a mapped address is IPv4', () => {
    expect(parseAddress('::ffff:10.0.0.1')).toEqual(parseAddress('10.0.0.1'))
  })

  test('MAC addresses come in three notations, and must be unicast', () => {
    expect(new Set(['52:54:00:AB:34:56', '52-54-00-ab-34-56', '5254.00ab.3456'].map(parseMac))).toEqual(
      new Set(['52:54:00:ab:34:56']),
    )
    expect(
      ['53:54:00:ab:34:56', '52:54-00:ab:34:56', '52:54:00:ab:34:5g', '525400ab3456'].filter(MAC_ADDRESS.test),
    ).toEqual([])
  })
})
