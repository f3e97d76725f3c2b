import { parseAddress } from './address.ts'
import { patternFormat, type Format } from './format.ts'

const LABELS = /^(?:(?!-)[a-z\d-]+(?<!-)(?:\.(?!$)|$))+$/
export const LONGEST_NAME = 253

const lowerCase = (text: string): string => text.trim().toLowerCase()

/** As Kubernetes has it, which limits the whole name but not its labels. */
export const DNS_SUBDOMAIN: Format = {
  expected: `a DNS name of at most ${LONGEST_NAME} lower-case letters, digits, dots and inner hyphens`,
  test: (text) => text.length <= LONGEST_NAME && LABELS.test(text),
  repair: lowerCase,
}

/** A DNS name that may end in a dot. */
export const DOMAIN_NAME: Format = { ...DNS_SUBDOMAIN, test: (text) => DNS_SUBDOMAIN.test(text.replace(/\.$/, '')) }

export const HOST: Format = {
  expected: 'a lower-case host name or an IP address, with no scheme, port or path',
  test: (text) => DNS_SUBDOMAIN.test(text) || parseAddress(text) !== undefined,
  repair: (text) => lowerCase(text).replace(/^https?:\/\/|(?::443)?(?:\/|\/sdk)?$/g, ''),
}

export const DASHED_UUID = '[\\da-fA-F]{8}(?:-[\\da-fA-F]{4}){3}-[\\da-fA-F]{12}'

/** Go also takes a URN, bare digits, and any pair of brackets. */
export const UUID = patternFormat(
  new RegExp(`^(?:(?:urn:uuid:)?${DASHED_UUID}|.${DASHED_UUID}.|[\\da-f]{32})$`, 'i'),
  'a UUID',
)
