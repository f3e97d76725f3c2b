import type { FleetRule } from '../../../model/fleet.ts'
import type { Page } from '../../../model/page.ts'
import { quote } from '../../../support/quote.ts'
import { APPLIED_TOGETHER, copiedSite } from './sample.ts'

export default {
  id: 'fleet/bmc',
  severity: 'error',
  check({ trait, whose, isAppliedTogether }, report) {
    if (trait.kind !== 'bmc' || !isAppliedTogether) return
    report(`The BMC ${quote(trait.text)} also belongs to ${whose}.`, {
      consequence: 'Installing this cluster would wipe that server.',
      help: "Give the address of this host's own BMC.",
    })
  },
} satisfies FleetRule

export const page = (): Page => ({
  summary: 'No two clusters of a hub manage the same server.',
  why: `Addresses with one host, port and path lead to one server, whatever their drivers. ${APPLIED_TOGETHER}`,
  examples: [copiedSite('redfish-virtualmedia://192.168.50.12', 'idrac-virtualmedia://192.168.50.11')],
})
