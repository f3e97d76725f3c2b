import type { IpFamily } from '../../../formats/address.ts'
import { choiceOf, removalOf } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Fix, Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'

const SHORTEST_PREFIX = { 4: 12, 6: 108 }
const USUAL_PREFIX = { 4: 16, 6: 112 }
const DNS_ADDRESS_OFFSET = 10n
const FEWEST_FOR_OWN_SERVICES = 64n

function usualSizeOf(field: Field, family: IpFamily): Fix[] {
  return choiceOf(field, [`${field.text?.split('/')[0]}/${USUAL_PREFIX[family]}`])
}

export default {
  id: 'network/service-network',
  severity: 'error',
  releases: '4.1+',
  yieldsTo: ['assisted/network-size'],
  check: withRefusals(({ networks: { service } }, { report }) => {
    const firsts = new Map<IpFamily, Field>()
    for (const { family, field } of service.known) if (!firsts.has(family)) firsts.set(family, field)
    for (const { family, prefix, field, first: start, last: end } of service.known) {
      const first = firsts.get(family)
      if (first !== field) {
        report(field, `${field.shown} is a second IPv${family} service network, but a cluster can have only one.`, {
          refusedBy: { installer: firsts.has(4) ? 'all' : undefined, assisted: 'all' },
          consequence: 'The cluster cannot use it.',
          related: { 'the first service network': first },
          offers: [field, first ?? field].map(removalOf),
        })
      } else if (prefix < SHORTEST_PREFIX[family]) {
        report(field, `The service network ${field.shown} is larger than a /${SHORTEST_PREFIX[family]}.`, {
          refusedBy: { installer: '4.8+' },
          consequence: 'The API server does not allow that.',
          help: `Narrow it; a /${USUAL_PREFIX[family]} is usual.`,
          offers: usualSizeOf(field, family),
        })
      } else if (end - start < FEWEST_FOR_OWN_SERVICES) {
        // The DNS address is taken from the first network alone.
        const lacksDns = end - start < DNS_ADDRESS_OFFSET && field === service.known[0]?.field && service.isComplete
        report(field, `The service network ${field.shown} is too small for the cluster's own services.`, {
          severity: lacksDns ? 'error' : 'warning',
          consequence: lacksDns
            ? 'The machine config operator stops, as it gives the tenth address to DNS.'
            : 'Operators will find no address for theirs.',
          help: `Widen it; a /${USUAL_PREFIX[family]} is usual.`,
          offers: usualSizeOf(field, family),
        })
      }
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'There is one service network for each IP family, no larger than a /12 or a /108, and not tiny.',
  why:
    'The API server allocates service addresses from one range of at most 20 bits. The installer checks the size ' +
    'from 4.8, and lets a second network through only with IPv6 alone; what it lets through gets a warning. ' +
    'A new cluster has dozens of services, and DNS always takes the tenth address.',
  examples: [
    {
      wrong: `
        networking:
          serviceNetwork:
          - 172.30.0.0/16
          - 172.31.0.0/16`,
      right: `
        networking:
          serviceNetwork:
          - 172.30.0.0/15`,
    },
  ],
})
