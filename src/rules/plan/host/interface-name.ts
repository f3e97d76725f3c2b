import { agentConfigOf } from '../../../families/install/load/agent.ts'
import { hostsOf, type Host } from '../../../families/install/load/hosts.ts'
import { namesIn } from '../../../families/install/references.ts'
import { staticHost } from '../../../families/install/rules/agent/sample.ts'
import { parseMac } from '../../../formats/address.ts'
import { mutate } from '../../../model/example.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, type Context, type Rule } from '../../../model/rule.ts'
import { table, within } from '../../../model/table/table.ts'
import type { Field } from '../../../syntax/field.ts'
import { byFamily } from '../interim.ts'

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

function checkNames({ entry, network }: Host, { report }: Context): void {
  const [listed, cards] = [namesIn(entry.child('interfaces'), 'name'), cardsOf(network.child('interfaces'))]
  const unlisted = cards?.filter(({ text }) => !listed?.includes(text!)) ?? []
  if (!listed || !unlisted.length) return
  const used = new Set([...cards!, ...network.all('interfaces.*.name')].map(({ text }) => text))
  const unused = entry.all('interfaces.*.name').filter(({ text }) => !used.has(text))
  const card = unlisted[0]!
  for (const name of unused) {
    report(name, `\`networkConfig\` sets up ${card.shown}, but \`interfaces\` calls this card ${name.shown}.`, {
      consequence: 'The settings apply only if the kernel happens to use that other name.',
      help: 'Use one name in both.',
      severity: 'warning',
      related: { UNLABELLED: card },
      fix: unused.length === 1 && unlisted.length === 1 ? setTo(name, card.text!) : undefined,
    })
  }
}

function checkMacs({ entry, network }: Host, { report }: Context): void {
  const listed = new Map(entry.all('interfaces.*').map((card) => [card.child('name').text, card.child('macAddress')]))
  for (const link of network.all('interfaces.*')) {
    const [name, mac] = [link.child('name'), link.child('mac-address')]
    const related = name.text === undefined ? undefined : listed.get(name.text)
    const [here, there] = [parseMac(mac.text), parseMac(related?.text)]
    if (!here || !there || here === there) continue
    report(
      mac,
      `${name.shown} has the MAC address ${mac.shown} here and ${related!.shown} in \`interfaces\`, so the card will take on an address that is not its own.`,
      { help: 'Use one in both.', severity: 'warning', related: { UNLABELLED: related } },
    )
  }
}

function checkRoutes({ network }: Host, { report }: Context): void {
  const links = namesIn(network.child('interfaces'), 'name')
  for (const link of network.all('routes.config.*.next-hop-interface')) {
    if (!link.text || !links?.length || links.includes(link.text)) continue
    report(
      link,
      `This route leaves by ${link.shown}, which \`networkConfig\` does not set up, so the host will not get the route.`,
      { severity: 'warning', fix: links.length === 1 ? setTo(link, links[0]!) : undefined },
    )
  }
}

export default {
  id: 'host/interface-name',
  severity: 'error',
  releases: '4.12+',
  methods: ['agent'],
  check: byFamily({
    install: allOf(
      table(within(agentConfigOf, 'hosts.*'), [
        { at: 'interfaces.*.name', unique: true, when: (host) => host.child('networkConfig').isSet },
      ]),
      (cluster, context) => {
        for (const host of hostsOf(cluster).filter(({ form, network }) => form === 'agent' && network.isSet)) {
          checkNames(host, context)
          checkMacs(host, context)
          checkRoutes(host, context)
        }
      },
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "An agent host's `interfaces` and `networkConfig` agree on the name of each network card.",
  why: 'At boot, the names in `networkConfig` are replaced by the real ones through the MAC addresses in `interfaces`. A name that is not listed there stays as it is.',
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
