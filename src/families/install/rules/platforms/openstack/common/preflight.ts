import type { Format } from '../../../../../../formats/format.ts'
import { UUID } from '../../../../../../formats/name.ts'

/** The installer tests this only in its preflight checks, which need the cloud and can be turned off. */
export const AT_PREFLIGHT = {
  severity: 'warning',
  consequence: "The installer's preflight checks stop on this.",
} as const

export const RANDOM_UUID: Format = {
  expected: 'a version 4 UUID, not a name',
  test: (text) => UUID.test(text) && /^(?:urn:uuid:|\W)?\w{8}-?\w{4}-?4/i.test(text),
}
