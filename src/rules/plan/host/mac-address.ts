import { MAC_ADDRESS, parseMac } from '../../../formats/address.ts'
import type { Format } from '../../../formats/format.ts'
import { mutate } from '../../../model/example.ts'
import type { Host } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { RefusedBy } from '../../../model/refusal.ts'
import { allOf, type Rule } from '../../../model/rule.ts'
import type { SharedRow } from '../../../model/table/shared-table.ts'
import type { Field } from '../../../syntax/field.ts'
import { forHosts, hostTable } from './common/lists.ts'
import { bareMetal, staticHost } from './sample.ts'

const WITH_COLONS: Format = {
  expected: 'a unicast MAC address with colons, such as `52:54:00:12:34:56`',
  test: (text) => MAC_ADDRESS.test(text) && text.includes(':'),
  repair: parseMac,
}

const unrecognised = 'The host will not be recognised when it boots.'
const withColons: SharedRow = { at: '', format: WITH_COLONS, severity: 'warning', consequence: unrecognised }
const refusedBy: RefusedBy = { agent: 'all' }
/** No machine answers to a malformed address, and only one to a repeated one. */
const oneOfItsKind: SharedRow = {
  at: '',
  format: MAC_ADDRESS,
  unique: true,
  ignoreCase: true,
  severity: 'error',
  refusedBy,
  consequence: unrecognised,
}

function macsOf({ cards }: Host): Field[] {
  return cards?.entries.map(({ mac }) => mac) ?? []
}

const checkBootMacs = hostTable(
  ({ bootMac }) => bootMac,
  [
    {
      at: '',
      required: true,
      unique: true,
      ignoreCase: true,
      refusedBy: { installer: '4.5+', agent: 'all' },
      consequence: unrecognised,
    },
    withColons,
  ],
)

const CARD_CHECKS = [
  // The agent-based installer makes a table of cards from the boot address of a host that has no NMState document.
  hostTable(
    ({ bootMac, network }) => (network.isUnset ? bootMac : undefined),
    [{ at: '', format: MAC_ADDRESS, refusedBy }],
  ),
  hostTable(({ bootMac, cards }) => (bootMac ? undefined : cards?.list), [{ at: '', required: true, refusedBy }]),
  hostTable(
    ({ network, cards }) => (network.isSet ? cards?.list : undefined),
    [{ at: '', required: true, refusedBy: { agent: 'all', assisted: '4.17+' } }],
  ),
  hostTable(({ bootMac }) => bootMac, [oneOfItsKind]),
  hostTable(macsOf, [{ at: '', required: true, refusedBy, consequence: unrecognised }, oneOfItsKind, withColons]),
  hostTable((host) => (host.network.isSet ? macsOf(host) : []), [{ at: '', format: WITH_COLONS, refusedBy }]),
]

export default {
  id: 'host/mac-address',
  severity: 'error',
  releases: '4.1+',
  check: allOf(forHosts(['discovered', 'provisioned'], checkBootMacs), forHosts(['discovered'], ...CARD_CHECKS)),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each host has its own MAC address, written with colons.',
  why:
    'A booted machine is matched to its entry by MAC address. The installer does not look at the form of ' +
    '`bootMACAddress`.',
  symptom:
    'A bare metal host never leaves the `registering` state, or an agent host comes up without its name and address.',
  reports: ['https://github.com/openshift/installer/pull/9052'],
  examples: [
    mutate(staticHost(), '52:54:00:aa:bb:01', '52-54-00-aa-bb-01'),
    mutate(bareMetal(), '52:54:00:aa:bb:01', '52:54:00:aa:bb', { method: 'ipi' }),
  ],
})
