import { contains, formatCidr, parseAddress, type Cidr } from '../../../formats/address.ts'
import { isFullyStatic, subnetOf } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import type { Host } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Context, Rule } from '../../../model/rule.ts'
import { quoteAll } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import { edgeOf } from './common/subnet.ts'
import { staticHost } from './sample.ts'

/** Link-local routers are reached without a subnet, and the zero address stands for no router. */
const NEEDS_NO_SUBNET = /^(?:fe80:|169\.254\.|0\.0\.0\.0$|::$)/i

function checkGateway(field: Field, host: Host, { report }: Context): void {
  const gateway = parseAddress(field.text)
  if (!gateway || NEEDS_NO_SUBNET.test(field.text ?? '')) return
  const own = host.addresses.find(({ address }) => address && contains(address, gateway))
  if (own) {
    return report(field, `The gateway ${field.shown} is the host's own address.`, {
      consequence: 'Nothing will leave its subnet.',
      help: "Give the router's address.",
      related: { "the host's address": own.field },
    })
  }
  const subnets = host.addresses.map(subnetOf)
  const holds = (subnet: Cidr | undefined): boolean => subnet !== undefined && contains(subnet, gateway)
  if (subnets.some((subnet) => holds(subnet) && !edgeOf(subnet, gateway))) return
  const index = subnets.findIndex(holds)
  if (index >= 0) {
    return report(
      field,
      `The gateway ${field.shown} is the ${edgeOf(subnets[index], gateway)} address of its subnet.`,
      {
        consequence: 'No router can have that address.',
        help: 'Correct it, or the prefix length.',
        related: { "the host's address": host.addresses[index]?.field },
      },
    )
  }
  // A host with a subnet of one address reaches its router by a route of its own.
  const others = subnets.filter((subnet) => subnet !== undefined).filter((subnet) => subnet.first !== subnet.last)
  if (others.length < host.addresses.length || !isFullyStatic(host, gateway.family)) return
  report(field, `The gateway ${field.shown} is outside ${quoteAll(others.map(formatCidr), 'and')}.`, {
    consequence: 'The host cannot reach it.',
    help: 'Correct it, or the prefix length.',
    related: { "the host's address": host.addresses[0]?.field },
  })
}

export default {
  id: 'host/gateway',
  severity: 'warning',
  releases: '4.1+',
  check({ hosts }, context) {
    for (const host of hosts()) for (const gateway of host.gateways) checkGateway(gateway, host, context)
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "A host's gateway is another machine on one of its subnets.",
  why:
    'A route through a router that the host cannot reach directly is useless, so the host cannot pull images or ' +
    'reach DNS servers elsewhere.',
  symptom:
    'The host has no default route. An agent-based install waits on `Host has not yet been configured with a default ' +
    'route`.',
  reports: ['https://github.com/openshift/openshift-docs/pull/88066'],
  examples: [
    mutate(
      staticHost(
        '  routes:',
        '    config: [{ destination: 0.0.0.0/0, next-hop-address: 10.0.0.1, next-hop-interface: eno1 }]',
      ),
      'address: 10.0.0.1',
      'address: 10.0.1.1',
    ),
  ],
})
