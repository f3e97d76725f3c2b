import type { Format } from '../../../formats/format.ts'
import { DOMAIN_NAME, HOST } from '../../../formats/name.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { NtpServers, Plan } from '../../../model/plan.ts'
import { withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { sharedTable } from '../../../model/table/shared-table.ts'

const SERVER: Format = { ...HOST, test: (text) => HOST.test(text) || DOMAIN_NAME.test(text) }

const refusedBy: RefusedBy = { installer: 'all', agent: 'all' }

const checkServers = withRefusals(
  sharedTable<NtpServers>(
    ({ servers }) => servers,
    [
      { at: '', required: true, refusedBy },
      { at: '', format: SERVER, refusedBy, consequence: 'The hosts may not be able to use this server.' },
    ],
  ),
)

export default {
  id: 'host/ntp-server',
  severity: 'error',
  releases: '4.1+',
  check({ ntp }, context) {
    for (const list of ntp) if (list.servers.length) checkServers(list, context)
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'An NTP server is a lower-case host name or an IP address.',
  why: "Each entry becomes one `server` line of the hosts' chrony configuration.",
  examples: [mutate({ 'agent-config.yaml': 'additionalNTPSources: [ntp.example.com]' }, 'ntp.', 'NTP.')],
})
