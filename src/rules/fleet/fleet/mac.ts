import type { FleetRule } from '../../../model/fleet.ts'
import type { Page } from '../../../model/page.ts'
import { quote } from '../../../support/quote.ts'
import { APPLIED_TOGETHER, copiedSite } from './sample.ts'

export default {
  id: 'fleet/mac',
  severity: 'error',
  check({ record, trait, other, whose, isAppliedTogether }, report) {
    if (trait.kind !== 'mac' || !isAppliedTogether) return
    // Objects that we cannot tie to a cluster may describe two sides of one host.
    if (!(record.name && other.record.name) && !(trait.isPrimary && other.trait.isPrimary)) return
    report(`The MAC address ${quote(trait.text)} also belongs to ${whose}.`, {
      consequence: 'A hub tells hosts apart by their MACs, and one host cannot join two clusters.',
      help: "Give this host's own address.",
    })
  },
} satisfies FleetRule

export const page = (): Page => ({
  summary: 'No two clusters of a hub have a MAC address in common.',
  why:
    `The usual way to add a site is to copy one. ${APPLIED_TOGETHER} A host that still has a MAC of the vendor's ` +
    'examples, `AA:BB:CC:DD:EE:*`, is left out.',
  reports: ['https://github.com/metal3-io/baremetal-operator/pull/780'],
  examples: [copiedSite('ab:00:12', 'AB:00:11')],
})
