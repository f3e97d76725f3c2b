import { patternFormat, type Format } from '../../../../formats/format.ts'
import { DNS_SUBDOMAIN } from '../../../../formats/name.ts'

export const DNS_LABEL: Format = {
  expected: 'at most 63 lower-case letters, digits and inner hyphens',
  test: (text) => text.length <= 63 && !text.includes('.') && DNS_SUBDOMAIN.test(text),
  repair: DNS_SUBDOMAIN.repair,
}

export const LABEL_VALUE = patternFormat(
  /^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i,
  'at most 63 letters and digits, with dots, hyphens or underscores between them',
)

/** The key of a label or annotation: a name like a label's value, perhaps after a DNS name and a slash. */
function isQualifiedName(key: string): boolean {
  const slash = key.indexOf('/')
  return LABEL_VALUE.test(key.slice(slash + 1)) && (slash < 0 || DNS_SUBDOMAIN.test(key.slice(0, slash)))
}

export const LABEL_KEY: Format = {
  expected: `${LABEL_VALUE.expected}, perhaps after a DNS name and a slash`,
  test: isQualifiedName,
}

export const ANNOTATION_KEY: Format = { ...LABEL_KEY, test: (key) => isQualifiedName(key.toLowerCase()) }

/** The labels that the objects made from a site get. */
export const SITE_LABELS = ['extraLabels.*.*', 'nodes.*.extraLabels.*.*', 'clusterLabels.*']
