import type { StaticAddress } from '../../../../model/addressing.ts'
import type { Field } from '../../../../syntax/field.ts'

/** The entry of an NMState document's `interfaces` that has an address, at `ipv4.address.0.ip`. */
export function linkOf({ field }: StaticAddress): Field | undefined {
  return field.parent?.parent?.parent?.parent
}

/** Whether assisted-service sees an address with the prefix length that is written. */
export function isSeenAsWritten(address: StaticAddress): boolean {
  const link = linkOf(address)
  const [type, state] = [link?.child('type'), link?.child('state')]
  const isListed = type?.isUnset || ['ethernet', 'bond', 'vlan'].includes(type?.text ?? '')
  const isUp = state?.isUnset || state?.text === 'up'
  // Its agent leaves out link-local addresses, and takes the prefix of a /128 from the routes.
  const isPlain = !/^(?:fe80:|169\.254\.)/i.test(address.text ?? '') && address.prefixLength !== 128
  return isListed && isUp && isPlain && address.field.parent?.parent?.parent?.child('enabled').flag === true
}
