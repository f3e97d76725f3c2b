import { IP_ADDRESS } from '../../../formats/address.ts'
import type { Format } from '../../../formats/format.ts'
import { mutate } from '../../../model/example.ts'
import type { HostList } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import { allOf, fix, type Rule } from '../../../model/rule.ts'
import type { SharedRow } from '../../../model/table/shared-table.ts'
import { set } from '../../../syntax/change.ts'
import { forHosts, hostTable } from './common/lists.ts'
import { bareMetal, staticHost } from './sample.ts'

const ADDRESS: Format = { expected: 'an IP address, with its prefix length in `prefix-length`', test: IP_ADDRESS.test }

const converted: Pick<SharedRow, 'refusedBy' | 'consequence'> = {
  refusedBy: { agent: 'all', assisted: 'all' },
  consequence: 'The host will not be provisioned.',
}

const ADDRESS_ROWS: SharedRow[] = [
  {
    at: ['interfaces.*.ipv4.address.*.ip', 'interfaces.*.ipv6.address.*.ip'],
    required: true,
    format: ADDRESS,
    ...converted,
  },
  { at: 'interfaces.*.ipv4.address.*.prefix-length', required: true, min: 0, max: 32, ...converted },
  { at: 'interfaces.*.ipv6.address.*.prefix-length', required: true, min: 0, max: 128, ...converted },
  { at: 'routes.config.*.next-hop-address', format: IP_ADDRESS, ...converted },
]

function checkShape({ hosts }: HostList, { report }: SharedContext): void {
  for (const { network } of hosts) {
    if (network.isSet && network.value?.kind !== 'map') {
      report(network, `${network.label} must be a map of NMState settings, not text or a list.`, {
        refusedBy: { installer: 'all' },
      })
    }
    for (const mtu of network.existing('interfaces.*.mtu')) {
      if (!mtu.isPresent || mtu.number !== undefined) continue
      const number = Number(mtu.text)
      report(mtu, `${mtu.label} is ${mtu.shown}, but must be a number without quotes.`, {
        refusedBy: { installer: '4.20+' },
        fix: Number.isInteger(number) ? fix('Remove the quotes', set(mtu, number)) : undefined,
      })
    }
  }
}

export default {
  id: 'host/network-config',
  severity: 'error',
  releases: '4.10+',
  check: allOf(
    forHosts(
      ['discovered', 'provisioned'],
      hostTable(({ network }) => (network.isPresent ? network : undefined), ADDRESS_ROWS),
    ),
    forHosts(['provisioned'], checkShape),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "A host's `networkConfig` is an NMState document with well-formed addresses.",
  why:
    'The agent-based installer has NMState convert it while building the image. On bare metal that happens only when ' +
    'the host is provisioned.',
  examples: [
    mutate(staticHost(), 'prefix-length: 24', 'prefix-length: 240'),
    mutate(bareMetal('    networkConfig:', '      interfaces: [{ name: eno1, mtu: 9000 }]'), '9000', "'9000'", {
      method: 'ipi',
    }),
  ],
})
