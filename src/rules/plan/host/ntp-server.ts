import { agentConfigOf } from '../../../families/install/load/agent.ts'
import { checksProvisioningNetwork, withProvisioningNetwork } from '../../../families/install/load/provisioning.ts'
import { platformOf } from '../../../families/install/scopes.ts'
import type { Format } from '../../../formats/format.ts'
import { DOMAIN_NAME, HOST } from '../../../formats/name.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, onlyIf, type Rule } from '../../../model/rule.ts'
import { table } from '../../../model/table/table.ts'
import { byFamily } from '../interim.ts'

const SERVER: Format = { ...HOST, test: (text) => HOST.test(text) || DOMAIN_NAME.test(text) }

export default {
  id: 'host/ntp-server',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: allOf(
      table(agentConfigOf, [{ at: 'additionalNTPSources.*', required: true, format: SERVER }]),
      onlyIf(
        checksProvisioningNetwork,
        table(platformOf('baremetal'), [
          {
            at: 'additionalNTPServers.*',
            required: true,
            format: SERVER,
            when: withProvisioningNetwork,
          },
        ]),
      ),
      table(platformOf('baremetal'), [
        {
          at: 'additionalNTPServers.*',
          format: SERVER,
          severity: 'warning',
          consequence: 'The hosts may not be able to use this server.',
        },
      ]),
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'An NTP server is a lower-case host name or an IP address.',
  why: "Each entry becomes one `server` line of the hosts' chrony configuration.",
  examples: [mutate({ 'agent-config.yaml': 'additionalNTPSources: [ntp.example.com]' }, 'ntp.', 'NTP.')],
})
