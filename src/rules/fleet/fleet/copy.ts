import type { FleetRule } from '../../../model/fleet.ts'
import type { Page } from '../../../model/page.ts'
import { quote } from '../../../support/quote.ts'

export default {
  id: 'fleet/copy',
  severity: 'warning',
  check({ trait, whose, isAppliedTogether }, report) {
    if (isAppliedTogether || (trait.kind !== 'domain' && trait.kind !== 'mac')) return
    const what = trait.kind === 'mac' ? 'MAC address' : 'name and base domain'
    report(`This new cluster has the ${what} ${quote(trait.text)} of ${whose}.`, {
      consequence: 'The two cannot be installed side by side.',
      help: 'Unless it is meant to replace that one, change what was copied.',
    })
  },
} satisfies FleetRule

const configOf = (name: string): string =>
  `apiVersion: v1\nmetadata:\n  name: ${name}\nbaseDomain: example.com\nplatform:\n  none: {}\npullSecret: PULL_SECRET`
const FIRST = { 'rack1/install-config.yaml': configOf('rack1') }

export const page = (): Page => ({
  summary: "A new install-config or agent-config does not repeat another cluster's name and domain, or its MACs.",
  why:
    'Nothing shows which of these files are in use at one time, so only the change that adds a cluster is told. ' +
    'Alternatives that already stand side by side are left alone. The others are sought in the files that have ' +
    '`install-config` or `agent-config` in their paths.',
  examples: [
    {
      before: FIRST,
      wrong: { ...FIRST, 'rack2/install-config.yaml': configOf('rack1') },
      right: { ...FIRST, 'rack2/install-config.yaml': configOf('rack2') },
    },
  ],
})
