import { agentEntriesOf } from '../../../families/install/load/agent.ts'
import { checksHosts } from '../../../families/install/load/baremetal.ts'
import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { hostsOf } from '../../../families/install/load/hosts.ts'
import { staticHost } from '../../../families/install/rules/agent/sample.ts'
import { bareMetal } from '../../../families/install/rules/platforms/baremetal/sample.ts'
import { platformOf } from '../../../families/install/scopes.ts'
import { IP_ADDRESS } from '../../../formats/address.ts'
import type { Format } from '../../../formats/format.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, fix, onlyIf, type Check, type Rule } from '../../../model/rule.ts'
import type { Row } from '../../../model/table/row.ts'
import { table, within } from '../../../model/table/table.ts'
import { set } from '../../../syntax/change.ts'
import { byFamily } from '../interim.ts'

const ADDRESS: Format = { expected: 'an IP address, with its prefix length in `prefix-length`', test: IP_ADDRESS.test }

const ADDRESS_ROWS: Row[] = [
  { at: ['interfaces.*.ipv4.address.*.ip', 'interfaces.*.ipv6.address.*.ip'], required: true, format: ADDRESS },
  { at: 'interfaces.*.ipv4.address.*.prefix-length', required: true, min: 0, max: 32 },
  { at: 'interfaces.*.ipv6.address.*.prefix-length', required: true, min: 0, max: 128 },
  { at: 'routes.config.*.next-hop-address', format: IP_ADDRESS },
]

const checkShape: Check<InstallCluster> = (cluster, { report, target }) => {
  for (const { form, network } of hostsOf(cluster)) {
    if (form !== 'baremetal') continue
    if (network.isSet && network.value?.kind !== 'map') {
      report(network, '`networkConfig` must be a map of NMState settings, not text or a list.', {
        consequence: 'The installer stops on this.',
      })
    }
    for (const mtu of network.all('interfaces.*.mtu')) {
      if (!mtu.isPresent || mtu.number !== undefined || !target.isRelease('4.20+')) continue
      const number = Number(mtu.text)
      report(mtu, `\`mtu\` is ${mtu.shown}, but must be a number without quotes.`, {
        consequence: 'The installer stops on this.',
        fix: Number.isInteger(number) ? fix('Remove the quotes', set(mtu, number)) : undefined,
      })
    }
  }
}

export default {
  id: 'host/network-config',
  severity: 'error',
  releases: '4.10+',
  check: byFamily({
    install: allOf(
      table(within(agentEntriesOf, 'networkConfig'), ADDRESS_ROWS),
      onlyIf(
        checksHosts,
        allOf(
          checkShape,
          table(
            within(platformOf('baremetal'), 'hosts.*.networkConfig'),
            ADDRESS_ROWS.map((row) => ({
              ...row,
              severity: 'warning',
              consequence: 'The host will not be provisioned.',
            })),
          ),
        ),
      ),
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "A host's `networkConfig` is an NMState document with well-formed addresses.",
  why: 'The agent-based installer has NMState convert it while building the image. On bare metal that happens only when the host is provisioned.',
  examples: [
    mutate(staticHost(), 'prefix-length: 24', 'prefix-length: 240'),
    mutate(bareMetal('    networkConfig:', '      interfaces: [{ name: eno1, mtu: 9000 }]'), '9000', "'9000'", {
      method: 'ipi',
    }),
  ],
})
