import { mutate } from '../../../model/example.ts'
import type { HostList } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import { allOf, fix, type Rule } from '../../../model/rule.ts'
import { set } from '../../../syntax/change.ts'
import { isBoundToBeText } from '../../../syntax/template/quoted.ts'
import { faultsOfKind, forDocuments } from '../nmstate/common/document.ts'
import { MTU_REFUSERS } from '../nmstate/common/refusal.ts'
import { forHosts } from './common/lists.ts'
import { bareMetal, staticHost } from './sample.ts'

function checkShape({ hosts }: HostList, { report }: SharedContext): void {
  for (const { network } of hosts) {
    if ((network.isSet && network.value?.kind !== 'map') || isBoundToBeText(network)) {
      report(network, `${network.label} must be a map of NMState settings, not text or a list.`, {
        refusedBy: { installer: 'all' },
      })
    }
    for (const mtu of network.existing('interfaces.*.mtu')) {
      if (!mtu.isPresent || mtu.number !== undefined) continue
      const number = Number(mtu.text)
      report(mtu, `${mtu.label} is ${mtu.shown}, but must be a number without quotes.`, {
        refusedBy: MTU_REFUSERS,
        fix: Number.isInteger(number) ? fix('Remove the quotes', set(mtu, number)) : undefined,
      })
    }
  }
}

export default {
  id: 'host/network-config',
  severity: 'error',
  releases: '4.10+',
  check: allOf(forDocuments(faultsOfKind('address')), forHosts(['provisioned'], checkShape)),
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
