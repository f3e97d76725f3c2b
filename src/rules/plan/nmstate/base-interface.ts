import { mutate } from '../../../model/example.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { nearestChoice } from '../../../support/nearest.ts'
import type { Field } from '../../../syntax/field.ts'
import { eachLink, forDocuments, type Nmstate } from './common/document.ts'
import type { Link } from './common/link.ts'
import { passed, REFUSED } from './common/refusal.ts'
import { numberOf } from './common/values.ts'
import { CARD_NAME } from './common/walk.ts'
import { bond } from './sample.ts'

const LARGEST_VLAN_ID = 4094

function checkExists(name: Field, { report }: SharedContext, document: Nmstate): void {
  if (!document.lacks(name) || CARD_NAME.test(name.text ?? '')) return
  const cards = document.host.cards
  if (cards && cards.list.count === undefined) return
  if (cards?.entries.some((entry) => entry.name.isUnknown || entry.name.text === name.text)) return
  const names = document.links.flatMap((link) => link.name.text ?? [])
  const meant = nearestChoice(name.text ?? '', names)
  report(name, `${name.shown} is not set up in ${document.root.label}, and is not named like a card.`, {
    ...passed('What is built on it will not come up.'),
    fix: meant ? setTo(name, meant) : undefined,
  })
}

function checkBase(link: Link, context: SharedContext, document: Nmstate): void {
  const { base, field, state } = link
  if (link.type === 'linux-bridge') for (const port of link.ports) checkExists(port, context, document)
  if (!base.isSet) return
  checkExists(base, context, document)
  const below = document.linkAt(base)
  if (below === link) return context.report(base, `${base.shown} is layered on itself.`, passed('It will not come up.'))
  if (below?.state === 'absent' && below.type && below.type !== 'ethernet' && state === 'up') {
    context.report(base, `${link.name.shown} is layered on ${base.shown}, whose state is \`absent\`.`, REFUSED)
  }
  const [mtu, limit] = [field.child('mtu'), below?.field.child('mtu')]
  if (limit && numberOf(mtu) > numberOf(limit)) {
    context.report(mtu, `${mtu.label} is ${mtu.shown}, but ${base.shown} below it has only ${limit.shown}.`, {
      ...passed('The kernel does not allow that.'),
      related: { 'the smaller MTU': limit },
    })
  }
}

function checkVlanId({ section }: Link, { report }: SharedContext, { isSound }: Nmstate): void {
  const id = section.child('id')
  if (!isSound || !(numberOf(id) > LARGEST_VLAN_ID)) return
  report(
    id,
    `${id.label} is ${id.shown}, but a VLAN's is at most ${LARGEST_VLAN_ID}.`,
    passed('The VLAN will not come up.'),
  )
}

export default {
  id: 'nmstate/base-interface',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(eachLink('all', checkBase), eachLink(['vlan'], checkVlanId)),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A VLAN or bridge is built on an interface that exists and can carry it.',
  why:
    'NMState does not look for the interface below a VLAN, nor at its MTU or at the range of VLAN IDs, so the ' +
    "host boots without that network. A name counts as a card if the host's table of MAC addresses has it, or the" +
    ' kernel could have given it.',
  reports: ['https://github.com/openshift-assisted/assisted-installer-ui/pull/2721'],
  examples: [
    mutate(
      bond('  - { name: storage, type: vlan, vlan: { base-iface: bond0, id: 100 } }'),
      'iface: bond0',
      'iface: bond1',
    ),
  ],
})
