import type { FleetRule } from '../../../model/fleet.ts'
import type { Page } from '../../../model/page.ts'
import { quote } from '../../../support/quote.ts'
import { APPLIED_TOGETHER, copiedSite } from './sample.ts'

export default {
  id: 'fleet/name',
  severity: 'error',
  check({ trait, whose, isAppliedTogether }, report) {
    if (trait.kind !== 'name' || !isAppliedTogether) return
    report(`The name ${quote(trait.text)} is taken by ${whose}.`, {
      consequence: 'Both make the same objects on the hub, which can hold only one set.',
      help: 'Rename this cluster, or apply only one of the two.',
    })
  },
} satisfies FleetRule

export const page = (): Page => ({
  summary: 'No two clusters of a hub have the same name.',
  why: `A hub keeps a cluster's objects under its name, whatever its base domain. ${APPLIED_TOGETHER}`,
  examples: [copiedSite('clusterName: west', 'clusterName: east')],
})
