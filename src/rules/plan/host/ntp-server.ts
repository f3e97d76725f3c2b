import { IP_ADDRESS } from '../../../formats/address.ts'
import type { Format } from '../../../formats/format.ts'
import { DOMAIN_NAME, HOST } from '../../../formats/name.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { NtpServers, Plan } from '../../../model/plan.ts'
import { withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { sharedTable } from '../../../model/table/shared-table.ts'

const SERVER: Format = { ...HOST, test: (text) => HOST.test(text) || DOMAIN_NAME.test(text) }

const SHORT_NAME: Format = {
  expected: 'an IP address, or a lower-case name of 2 to 63 characters with no final dot',
  test: (text) => IP_ADDRESS.test(text) || /^[a-z\d][a-z\d.-]{0,61}[a-z\d]$/.test(text),
  repair: (text) => text.toLowerCase().replace(/\.$/, ''),
}

const refusedBy: RefusedBy = { installer: 'all', agent: 'all' }
const consequence = 'The hosts may not be able to use this server.'

const checkServers = withRefusals(
  sharedTable<NtpServers>(
    ({ servers }) => servers,
    [
      { at: '', required: true, refusedBy },
      {
        at: '',
        format: SERVER,
        when: ({ text = '' }) => SHORT_NAME.test(text),
        refusedBy,
        consequence,
      },
      {
        at: '',
        format: SERVER,
        when: ({ text = '' }) => !SHORT_NAME.test(text),
        refusedBy: { ...refusedBy, assisted: 'all' },
        consequence,
      },
      { at: '', format: SHORT_NAME, when: ({ text = '' }) => SERVER.test(text), refusedBy: { assisted: 'all' } },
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
  why:
    "Each entry becomes one `server` line of the hosts' chrony configuration. The assisted service takes no name " +
    'of over 63 characters, or with a final dot.',
  examples: [mutate({ 'agent-config.yaml': 'additionalNTPSources: [ntp.example.com]' }, 'ntp.', 'NTP.')],
})
