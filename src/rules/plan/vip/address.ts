import { IP_ADDRESS } from '../../../formats/address.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { sharedTable } from '../../../model/table/shared-table.ts'
import { vsphereWith } from './sample.ts'

export default {
  id: 'vip/address',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(
    sharedTable<Plan>(
      ({ vips }) => vips.flatMap(({ items }) => items.filter((item) => item.isWritten)),
      [{ at: '', required: true, format: IP_ADDRESS, refusedBy: { installer: 'all', assisted: 'all' } }],
    ),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A virtual address must be a plain IP address.',
  why: 'The installer takes neither a host name nor a prefix length here.',
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.40.5/24]', 'ingressVIPs: [192.168.40.6]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
