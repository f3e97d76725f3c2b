import { formatCidr, type Cidr } from '../../../formats/address.ts'
import { subnetOf } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import type { Host } from '../../../model/host.ts'
import { overlapsIn } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import { isSeenAsWritten, linkOf } from './common/link.ts'
import { forAssistedHosts } from './common/lists.ts'
import { staticHost } from './sample.ts'

interface Subnet extends Cidr {
  readonly field: Field
  readonly link: Field
}

/** The subnets of a host, each once for each interface that is on it. */
function subnetsOf({ addresses }: Host): Subnet[] {
  const subnets = new Map<string, Subnet>()
  for (const address of addresses) {
    const [subnet, link] = [subnetOf(address), linkOf(address)?.child('name')]
    if (!subnet || !link?.text || !isSeenAsWritten(address)) continue
    const key = `${formatCidr(subnet)} ${link.text}`
    if (!subnets.has(key)) subnets.set(key, { field: address.field, link, ...subnet })
  }
  return [...subnets.values()]
}

const describe = (subnet: Subnet): string => `${quote(formatCidr(subnet))} on ${subnet.link.shown}`

export default {
  id: 'host/overlapping-subnets',
  severity: 'error',
  releases: '4.1+',
  check: forAssistedHosts(({ hosts }, { report }, { networks: { service, pod } }) => {
    for (const host of hosts) {
      if (host.addresses.length < 2) continue
      for (const [earlier, later] of overlapsIn(subnetsOf(host))) {
        const isInUse = [...service.known, ...pod.known].some(({ family }) => family === later.family)
        if (!isInUse && service.isComplete) continue
        report(later.field, `The subnet ${describe(later)} overlaps ${describe(earlier)}.`, {
          refusedBy: isInUse ? { assisted: 'all' } : {},
          consequence: 'The host never passes validation in a cluster of that IP family.',
          help: 'Give each interface a subnet of its own, or bond the two.',
          related: { 'the other address': earlier.field },
        })
      }
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The subnets of a host that the assisted service installs do not overlap.',
  why:
    'That holds for cards, bonds and VLANs, in the IP families that the cluster uses. One interface may have several ' +
    'addresses in the very same subnet.',
  symptom: 'The host never passes validation, and reports `Address networks are overlapping`.',
  reports: ['https://github.com/openshift/assisted-service/pull/3642'],
  examples: [
    mutate(
      staticHost(
        '    - name: eno2',
        '      type: ethernet',
        '      ipv4: { enabled: true, address: [{ ip: 10.9.0.20, prefix-length: 24 }] }',
      ),
      '10.9.0.20',
      '10.0.0.20',
    ),
  ],
})
