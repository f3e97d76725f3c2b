import type { FleetRule } from '../../../model/fleet.ts'
import type { Page } from '../../../model/page.ts'
import { quote } from '../../../support/quote.ts'
import { APPLIED_TOGETHER } from './sample.ts'

export default {
  id: 'fleet/domain',
  severity: 'warning',
  check({ trait, whose, isAppliedTogether }, report) {
    if (trait.kind !== 'domain' || !isAppliedTogether) return
    report(`The domain ${quote(trait.text)} also belongs to ${whose}.`, {
      consequence: 'The DNS names of the API and the routes can lead to only one of them.',
      help: 'Change the name or the base domain.',
    })
  },
} satisfies FleetRule

const hostedAs = (domain: string): Record<string, string> => ({
  'kustomization.yaml': 'resources:\n- east/hosted-cluster.yaml\n- west/hosted-cluster.yaml',
  'east/hosted-cluster.yaml':
    'metadata: { name: edge, namespace: east }\nspec:\n  dns: { baseDomain: east.example.com }',
  'west/hosted-cluster.yaml': `metadata: { name: edge, namespace: west }\nspec:\n  dns: { baseDomain: ${domain} }`,
})

export const page = (): Page => ({
  summary: 'No two clusters of a hub have the same name and base domain.',
  why: `The hub accepts both where their objects differ in name or namespace. ${APPLIED_TOGETHER}`,
  examples: [{ wrong: hostedAs('east.example.com'), right: hostedAs('west.example.com') }],
})
