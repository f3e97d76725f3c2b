import { IP_ADDRESS, parseAddress, parseCidr } from '../../../../formats/address.ts'
import type { Format } from '../../../../formats/format.ts'
import { setTo } from '../../../../model/fixes.ts'
import { fix } from '../../../../model/rule.ts'
import { namesIn } from '../../../../secrets/vocabulary.ts'
import { lazy } from '../../../../support/memoized.ts'
import { nearestChoice, squeezed } from '../../../../support/nearest.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { OTHER_CHOICES } from './facts.ts'
import { REFUSED, type Objection } from './refusal.ts'
import { pairsIn, type ScalarType } from './schema.ts'

/** A switch as NMState reads it. */
export function flagOf({ flag, text }: Field): boolean | undefined {
  if (flag !== undefined || text === undefined) return flag
  return /^(?:1|true|yes|on|y)$/i.test(text) || (/^(?:0|false|no|off|n)$/i.test(text) ? false : undefined)
}

export const isOn = (field: Field): boolean => flagOf(field) === true
export const isOff = (field: Field): boolean => field.isUnset || flagOf(field) === false

/** A whole number as NMState reads it, or NaN, which no comparison holds for. */
export function numberOf({ number, text = '' }: Field): number {
  if (number !== undefined) return Number.isInteger(number) ? number : NaN
  return /^(?:[-+]?\d+|0x[\da-fA-F]+)$/.test(text) ? Number(text) : NaN
}

const PLAIN_OPTIONS = `debug edns0 inet6 ip6-bytestring ip6-dotint no-aaaa no-check-names no-ip6-dotint no-reload
  no-tld-query rotate single-request single-request-reopen trust-ad use-vc`

const FORMATS: Readonly<Record<string, Format>> = {
  ip: IP_ADDRESS,
  'host-ip': { expected: 'an IP address, with its prefix length in `prefix-length`', test: IP_ADDRESS.test },
  network: {
    expected: 'an address or a network, such as `0.0.0.0/0`',
    test: (text) => (parseCidr(text) ?? parseAddress(text)) !== undefined,
    repair: (text) => text.replace(/\s/g, ''),
  },
  'name-server': { ...IP_ADDRESS, test: (text) => IP_ADDRESS.test(text.replace(/(?<=:\w*)%[^%]*$/, '')) },
  'resolver-option': {
    expected: 'an option of `resolv.conf`, such as `rotate` or `ndots:2`',
    test: (text) => /^(?:ndots|timeout|attempts):/.test(text) || namesIn(PLAIN_OPTIONS).includes(text),
    repair: (text) => nearestChoice(text, namesIn(PLAIN_OPTIONS)) ?? text.replace(/[= ]/, ':'),
  },
  'ipv6-token': {
    expected: 'an IPv6 address whose first 64 bits are zero',
    test: (text) => text.includes(':') && (parseAddress(text)?.first ?? -1n) >> 64n === 0n,
  },
  'queue-size': {
    expected: '0 or a power of two up to 4096',
    test: (text) => Number(text) <= 4096 && (Number(text) & (Number(text) - 1)) === 0,
  },
  'multicast-router': {
    expected: '`auto`, `disabled` or `enabled`',
    test: (text) => /^(?:[012]|auto|disabled|enabled)$/i.test(text),
  },
  'ipsec-interface': { expected: 'a number, `yes` or `no`', test: (text) => /^(?:\d+|yes|no)$/.test(text) },
}

/** How a message names a field, which may be an item of a list. */
function nameOf(field: Field): string {
  return typeof field.step === 'number' ? `An entry of ${field.label}` : field.label
}

/** How a message says that something lies in a map. */
export function within(map: Field): string {
  return typeof map.step === 'number' ? `in an entry of ${map.label}` : `under ${map.label}`
}

export function mustBe(field: Field, expected: string, meant?: string | number | boolean): Objection {
  const problem = `${nameOf(field)} is ${field.isSet ? field.shown : 'empty'}, but must be ${expected}.`
  return { ...REFUSED, problem, fix: meant === undefined ? undefined : setTo(field, meant) }
}

const otherChoices = lazy(() => pairsIn(OTHER_CHOICES))

/** The choice that a text is a slip away from, or another tool's word for. */
export function choiceMeantBy(text: string, choices: readonly string[]): string | undefined {
  const named = otherChoices().find(([choice, other]) => other === squeezed(text) && choices.includes(choice))
  return named?.[0] ?? nearestChoice(text, choices)
}

function choiceObjection(field: Field, choices: readonly string[], isNumbered: boolean): Objection | undefined {
  const { scalar, text = '' } = field
  if (
    (scalar === null && typeof field.step === 'string') ||
    choices.includes(text) ||
    (isNumbered && /^\d$/.test(text) && choices[Number(text)])
  )
    return
  return mustBe(field, quoteAll(choices), choiceMeantBy(text, choices))
}

/** The prefix length of a netmask, or of a text such as `/24`. */
function prefixLengthIn(text: string): number | undefined {
  const bits = text.includes('.') ? parseAddress(text)?.first.toString(2) : undefined
  if (bits?.length === 32 && /^1+0*$/.test(bits)) return bits.lastIndexOf('1') + 1
  return /^\/\d\d?$/.test(text) ? Number(text.slice(1)) : undefined
}

function unquoted(field: Field, value: number | boolean): Objection {
  const problem = `${field.label} is ${field.shown}, which NMState takes only as ${quote(value)}, without quotes.`
  return { ...REFUSED, problem, fix: setTo(field, value) }
}

function namedObjection(field: Field, name: string): Objection | undefined {
  const { scalar, text } = field
  if (name === 'flag' || name === 'bool') {
    const flag = flagOf(field)
    if (flag === undefined) return name === 'bool' && scalar === null ? undefined : mustBe(field, '`true` or `false`')
    return name === 'bool' && field.flag === undefined ? unquoted(field, flag) : undefined
  }
  const isBlankItem = scalar === null && typeof field.step === 'number' && name !== 'scalar'
  if (text === undefined) return isBlankItem ? mustBe(field, 'text') : undefined
  if (name === 'text' && typeof scalar !== 'string') {
    return { ...mustBe(field, 'text, in quotes'), fix: fix('Add quotes', set(field, text)) }
  }
  const format = FORMATS[name]
  if (!format || format.test(text)) return undefined
  const repaired = format.repair?.(text)
  return mustBe(field, format.expected, repaired !== undefined && format.test(repaired) ? repaired : undefined)
}

/** What NMState has against a scalar. */
export function objectionTo(field: Field, type: ScalarType): Objection | undefined {
  if (type.kind === 'named') return namedObjection(field, type.name)
  if (type.kind === 'choice') return choiceObjection(field, type.choices, type.isNumbered)
  const { min, max, mayBeQuoted } = type
  const number = numberOf(field)
  if (number >= min && number <= max)
    return mayBeQuoted || field.number !== undefined ? undefined : unquoted(field, number)
  if (!mayBeQuoted && field.scalar === null) return undefined
  const range = max < 2 ** 32 ? ` from ${min} to ${max}` : min < 0 ? '' : ' that is not negative'
  const meant = field.step === 'prefix-length' ? prefixLengthIn(field.text ?? '') : undefined
  return mustBe(field, `a whole number${range}`, meant)
}
