import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SWITCH_WORDS, UNSET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'gcp/firewall-rules',
  severity: 'error',
  releases: '4.12+',
  check: table(platformOf('gcp'), [
    { at: 'createFirewallRules', oneOf: ['Enabled', 'Disabled'], aliases: SWITCH_WORDS },
    { at: 'firewallRulesManagement', oneOf: ['Managed', 'Unmanaged'] },
    {
      at: 'firewallRulesManagement',
      when: { network: UNSET },
      methods: ['ipi'],
      noneOf: ['Unmanaged'],
      severity: 'warning',
      consequence: '`create cluster` needs an existing network that has the rules.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The keys for firewall rules hold allowed values.',
  why:
    '`createFirewallRules` existed only in 4.12, and `firewallRulesManagement` came in 4.21. Rules that the ' +
    'installer does not manage must exist already, so they need an existing network.',
  examples: [mutate(onCloud('gcp', 'firewallRulesManagement: Managed'), 'Managed', 'managed')],
})
