import { parseMac } from '../../../formats/address.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { repeatsIn } from '../../../support/grouping.ts'
import { quote } from '../../../support/quote.ts'
import { eachLink, forDocuments, type Nmstate } from './common/document.ts'
import type { Link } from './common/link.ts'
import { passed, REFUSED, REFUSED_BY_SOME } from './common/refusal.ts'
import { numberOf } from './common/values.ts'
import { card } from './sample.ts'

const LONGEST_NAME = 15

function checkList({ root, listed, nameServers, isComplete }: Nmstate, { report }: SharedContext): void {
  if (isComplete && !listed.length && root.count) {
    // A result without a profile is refused, but routes and rules may still give the loopback one.
    const isFruitless = nameServers.isSet || (root.child('routes').isUnset && root.child('route-rules').isUnset)
    report(root, `${root.label} lists no \`interfaces\`.`, {
      consequence: 'It sets up no card.',
      ...(isFruitless ? { refusedBy: REFUSED.refusedBy } : { severity: 'warning' }),
    })
  }

  for (const [{ name }, first] of repeatsIn(listed, ({ isSetUp, key }) => (isSetUp ? key : undefined))) {
    report(name, `The interface ${name.shown} is listed twice.`, {
      ...passed('NMState keeps only the last entry.'),
      related: { 'the first entry': first.name },
    })
  }
}

function checkIdentity({ field, name, type }: Link, { report }: SharedContext, { isSound }: Nmstate): void {
  const [identifier, mac] = [field.child('identifier'), field.child('mac-address')]
  if (isSound && identifier.text === 'mac-address' && mac.isUnset) {
    report(
      identifier,
      `${name.shown} is found by its MAC address, but has no ${mac.label}.`,
      passed('Its profile is tied to no card.'),
    )
  }
  if (typeof mac.scalar === 'string' && mac.text && type !== 'infiniband' && !parseMac(mac.text)) {
    report(mac, `${mac.label} is ${mac.shown}, which is not a MAC address.`, passed('NetworkManager will not use it.'))
  }
  // A card's name may only stand for its MAC address, and these others are no devices of the kernel.
  const isDevice = type && !['ethernet', 'ovs-bridge', 'ovs-interface', 'ipsec'].includes(type)
  if (isDevice && name.text && name.text.length > LONGEST_NAME) {
    const problem = `${name.shown} has ${name.text.length} characters, but the kernel allows ${LONGEST_NAME}.`
    report(name, problem, passed('The interface will not be created, unless a shorter name is put in at boot.'))
  }
}

function checkCopiedMac({ field }: Link, { report }: SharedContext, document: Nmstate): void {
  const source = field.child('copy-mac-from')
  const other = document.linkAt(source)?.field
  const isBare = document.isSound && other?.child('mac-address').isUnset && other.child('permanent-mac-address').isUnset
  if (isBare || document.lacks(source)) {
    report(source, `The document gives no MAC address for ${source.shown}, so none can be copied.`, REFUSED_BY_SOME)
  }
}

function checkSection({ section, type, name, state }: Link, { report }: SharedContext, { isSound }: Nmstate): void {
  if (!isSound || state !== 'up') return
  const table = section.child('route-table-id')
  if (type === 'vrf' && (table.isUnset || numberOf(table) === 0)) {
    report(table, `The VRF ${name.shown} needs a ${table.label} other than 0.`, REFUSED)
  } else if (section.isUnset) {
    const problem = `${name.shown} is of type ${quote(type ?? '')}, but has no ${section.label} section.`
    report(section, problem, passed('NetworkManager cannot create it.'))
  }
}

export default {
  id: 'nmstate/interface',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(
    checkList,
    eachLink('all', checkIdentity),
    eachLink(['bond', 'linux-bridge', 'ovs-interface'], checkCopiedMac),
    eachLink(['vlan', 'vxlan', 'vrf', 'mac-vlan', 'mac-vtap', 'ipvlan', 'macsec', 'hsr'], checkSection),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each interface of an NMState document is listed once, and has what it takes to find or create it.',
  why:
    'Apart from a document without interfaces and a VRF without a table, NMState passes these faults, and the ' +
    'host boots without the interface.',
  examples: [
    mutate(
      card('    identifier: mac-address', "    mac-address: '52:54:00:aa:bb:01'"),
      "mac-address: '52:54:00:aa:bb:01'",
      'mtu: 1500',
    ),
  ],
})
