import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { forDocuments, type Nmstate } from './common/document.ts'
import type { Link } from './common/link.ts'
import { bond } from './sample.ts'

function holdsNodeAddress(link: Link, { links, routes }: Nmstate, { networks }: Plan): boolean {
  const hasIp = ({ stacks }: Link): boolean => stacks.some(({ isOff }) => !isOff)
  const addresses = link.stacks.flatMap((stack) => stack.addresses)
  return (
    hasIp(link) &&
    (links.filter(hasIp).length === 1 ||
      addresses.some(({ address }) => address && networks.machine.around(address)) ||
      routes.some(({ isDefault, exit }) => isDefault && exit.text === link.name.text))
  )
}

function checkBonds(document: Nmstate, { report }: SharedContext, plan: Plan): void {
  if (plan.networks.plugin.text !== 'OVNKubernetes') return
  for (const link of document.links) {
    if (!link.hasMode('balance-alb') || !holdsNodeAddress(link, document, plan)) continue
    report(
      link.section.child('mode'),
      `The bond ${link.name.shown} holds the node's address and uses \`balance-alb\`.`,
      {
        consequence: 'OVN-Kubernetes moves it under `br-ex`, where that mode is not supported.',
        help: 'Use `active-backup` or `802.3ad`.',
      },
    )
  }
}

export default {
  id: 'nmstate/balance-alb',
  severity: 'warning',
  releases: '4.16+',
  check: forDocuments(checkBonds),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "With OVN-Kubernetes, the bond that holds a node's address does not use `balance-alb`.",
  why:
    'That mode rewrites MAC addresses, which does not work below the bridge that OVN-Kubernetes puts on the ' +
    "node's interface.",
  reports: ['https://github.com/openshift/openshift-docs/pull/76890'],
  examples: [mutate(bond(), 'active-backup', 'balance-alb')],
})
