import { parseMac } from '../../../formats/address.ts'
import { mutate } from '../../../model/example.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Cards } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { sharedTable } from '../../../model/table/shared-table.ts'
import type { Field } from '../../../syntax/field.ts'
import { forAssistedHosts } from './common/lists.ts'
import { staticHost } from './sample.ts'

/** Where NMState refers to a network card from a bond, VLAN or bridge. */
const PORTS = [
  'link-aggregation.port.*',
  'link-aggregation.ports.*',
  'link-aggregation.slaves.*',
  'vlan.base-iface',
  'bridge.port.*.name',
]

/** The cards that the document sets up by name. Nothing where a template hides one. */
function cardsOf(links: Field): Field[] | undefined {
  const isCard = (link: Field): boolean => link.child('type').isUnset || link.child('type').text === 'ethernet'
  const isByName = (link: Field): boolean => link.child('identifier').text !== 'mac-address'
  const defined = links.children.map((link) => link.child('name'))
  const ports = PORTS.flatMap((path) => links.all(`*.${path}`)).filter((port) => !port.isUnset)
  if (links.count === undefined || [...defined, ...ports].some(({ text }) => text === undefined)) return undefined
  const names = new Set(defined.map(({ text }) => text))
  const cards = links.children.filter((link) => isCard(link) && isByName(link)).map((link) => link.child('name'))
  return [...cards, ...ports.filter(({ text }) => !names.has(text))]
}

/** The texts of names in a list. Nothing where a template may define more, or an entry lacks its name. */
function textsOf(names: readonly Field[], list: Field): string[] | undefined {
  const texts = names.flatMap(({ text }) => text ?? [])
  return texts.length === list.count ? texts : undefined
}

const checkRepeats = sharedTable<Cards>(
  ({ entries }) => entries.map(({ name }) => name),
  [{ at: '', unique: true, refusedBy: { agent: 'all', assisted: 'all' } }],
)

/** The names that the kernel gives by a card's place or address, which the service lets go unlisted. */
const PREDICTABLE = /^en[PsvxXbucaipod]/

/** The first mention of each card or bond port that the service wants in the table and does not find there. */
function unmappedIn(links: Field, listed: readonly string[]): Map<string, Field> {
  const isByMac = (link: Field): boolean =>
    !link.child('identifier').isUnset && link.child('identifier').text !== 'name'
  const inUse = links.children.filter((link) => link.child('state').text !== 'absent')
  const ofType = (type: string): Field[] => inUse.filter((link) => link.child('type').text === type)
  const others = links.children.filter((link) => isByMac(link) || link.child('type').text !== 'ethernet')
  const excused = new Set([...listed, ...others.map((link) => link.child('name').text)])
  const unmapped = new Map<string, Field>()
  const cards = ofType('ethernet').map((link) => link.child('name'))
  for (const name of [...cards, ...ofType('bond').flatMap((link) => link.all('link-aggregation.port.*'))]) {
    const { text } = name
    if (text && !excused.has(text) && !PREDICTABLE.test(text) && !unmapped.has(text)) unmapped.set(text, name)
  }
  return unmapped
}

const UNMAPPED = {
  refusedBy: { assisted: '4.17+' },
  consequence: 'The settings apply only if the kernel happens to use that name.',
} as const

function checkNames({ list, entries }: Cards, network: Field, { report }: SharedContext): void {
  const names = entries.map(({ name }) => name)
  const links = network.child('interfaces')
  const [listed, cards = []] = [textsOf(names, list), cardsOf(links)]
  const known = new Set(listed)
  const [card, ...more] = cards.filter(({ text = '' }) => !known.has(text))
  if (!listed?.length || !card?.text) return
  const unmapped = unmappedIn(links, listed)
  const used = new Set([...cards, ...links.all('*.name')].map(({ text }) => text))
  const unused = names.filter(({ text }) => !used.has(text))
  for (const name of unused) {
    report(name, `${network.label} sets up ${card.shown}, but ${list.label} calls this card ${name.shown}.`, {
      refusedBy: unmapped.has(card.text) ? UNMAPPED.refusedBy : {},
      consequence: 'The settings apply only if the kernel happens to use that other name.',
      help: 'Use one name in both.',
      related: { 'the other name': card },
      fix: unused.length === 1 && !more.length ? setTo(name, card.text) : undefined,
    })
  }
  if (unused.length) unmapped.delete(card.text)
  for (const name of unmapped.values()) {
    report(name, `${list.label} has no MAC address for ${name.shown}.`, {
      ...UNMAPPED,
      help: 'Add the card to it.',
      related: { 'the list of cards': list },
    })
  }
}

/** For a host that has no table, the agent-based installer makes one from the document's own MAC addresses. */
function checkOwnMacs(links: Field, { report }: SharedContext): void {
  if (!cardsOf(links)) return
  const withMac = links.children.filter((link) => !link.child('mac-address').isUnset)
  const listed = withMac.length ? withMac.map((link) => link.child('name').text ?? '') : ['boot']
  for (const name of unmappedIn(links, listed).values()) {
    report(name, `${name.shown} has no \`mac-address\`.`, { ...UNMAPPED, help: 'Give it that of its card.' })
  }
}

function checkMacs({ list, entries }: Cards, network: Field, { report }: SharedContext): void {
  const listed = new Map(entries.map(({ name, mac }) => [name.text, mac]))
  for (const link of network.all('interfaces.*')) {
    const [name, mac] = [link.child('name'), link.child('mac-address')]
    const other = name.text === undefined ? undefined : listed.get(name.text)
    const [here, there] = [parseMac(mac.text), parseMac(other?.text)]
    if (!other || !here || !there || here === there) continue
    report(mac, `${name.shown} has the MAC address ${mac.shown} here and ${other.shown} in ${list.label}.`, {
      consequence: 'The card will take on an address that is not its own.',
      help: 'Use one in both.',
      severity: 'warning',
      related: { 'the other address': other },
    })
  }
}

function checkRoutes(network: Field, { report }: SharedContext): void {
  const list = network.child('interfaces')
  const links = textsOf(list.all('*.name'), list) ?? []
  const [first] = links
  for (const link of network.all('routes.config.*.next-hop-interface')) {
    if (!link.text || !first || links.includes(link.text)) continue
    report(link, `This route leaves by ${link.shown}, which ${network.label} does not set up.`, {
      consequence: 'The host will not get the route.',
      severity: 'warning',
      fix: links.length === 1 ? setTo(link, first) : undefined,
    })
  }
}

export default {
  id: 'host/interface-name',
  severity: 'error',
  releases: '4.1+',
  check: forAssistedHosts(({ hosts }, context) => {
    for (const { cards, network } of hosts) {
      if (!network.isSet) continue
      if (!cards) {
        checkOwnMacs(network.child('interfaces'), context)
        continue
      }
      checkRepeats(cards, context)
      checkNames(cards, network, context)
      checkMacs(cards, network, context)
      checkRoutes(network, context)
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "An agent host's `interfaces` and `networkConfig` agree on the name of each network card.",
  why:
    'At boot, the names in `networkConfig` are replaced by the real ones through the MAC addresses in `interfaces`. ' +
    'A name that is not listed there stays as it is, and from 4.17 is refused unless it is one that the kernel ' +
    'gives, such as `eno1` or `enp1s0`.',
  symptom: 'A host comes up without its static address, and never registers with the rendezvous host.',
  reports: ['https://github.com/openshift/installer/pull/10567'],
  examples: [
    mutate(staticHost(), 'name: eno1', 'name: enp1s0'),
    mutate(
      staticHost(
        '  routes:',
        '    config: [{ destination: 0.0.0.0/0, next-hop-address: 10.0.0.1, next-hop-interface: eno1 }]',
      ),
      'interface: eno1',
      'interface: eth0',
    ),
  ],
})
