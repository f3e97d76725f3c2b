import { parseAddress } from '../../../formats/address.ts'
import { hostIn } from '../../../formats/url.ts'
import { describeNetwork, internalNetworksOf, relatedNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { relocationsOf } from '../network/common/relocation.ts'

export default {
  id: 'proxy/inside-cluster-network',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(({ proxy, ranges }, { report }) => {
    for (const field of [proxy.http, proxy.https]) {
      const host = hostIn(field.partialText)
      const address = parseAddress(host)
      const network = address && internalNetworksOf(ranges()).around(address)
      if (!host || !network) continue
      report(field, `The proxy's address ${quote(host)} lies in ${describeNetwork(network)}.`, {
        refusedBy: { installer: '4.8+' },
        consequence: 'Nodes cannot reach it there.',
        help: 'Move one of them.',
        related: relatedNetwork(network),
        offers: relocationsOf([network], ranges()),
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "The proxy's address must lie outside the pod, service and OVN join networks.",
  why:
    'Nodes route those ranges into the cluster, so they lose the proxy once the network plug-in starts. The ' +
    'installer refuses it from 4.8.',
  symptom: 'Before 4.8 the install starts, and image pulls time out once the network plug-in runs.',
  reports: ['https://github.com/openshift/installer/pull/4670'],
  examples: [
    {
      wrong: `
        proxy:
          httpProxy: http://172.30.4.10:3128`,
      right: `
        proxy:
          httpProxy: http://172.20.4.10:3128`,
    },
  ],
})
