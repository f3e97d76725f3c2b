import { contains, parseAddress, parseCidr } from '../../../formats/address.ts'
import { subnetOf, type StaticAddress } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { forDocuments, type Nmstate, type Route } from './common/document.ts'
import { passed, REFUSED, REFUSED_BY_SOME } from './common/refusal.ts'
import { card, DEFAULT_ROUTE } from './sample.ts'

function checkKind(
  { field, destination, hop, exit, family }: Route,
  { report }: SharedContext,
  { isSound }: Nmstate,
): void {
  const [type, weight] = [field.child('route-type'), field.child('weight')]
  if (!isSound) return
  const stray = hop.isSet ? hop : exit.isSet && exit.text !== 'lo' && exit
  if (type.isSet && stray) report(stray, `A route of type ${type.shown} cannot have a ${stray.label}.`, REFUSED)
  if (!type.isUnset) return
  if (exit.isAbsent || exit.scalar === null)
    report(exit, `This route needs a ${exit.label}.`, field.child('vrf-name').isAbsent ? REFUSED : REFUSED_BY_SOME)
  if (destination.isUnset)
    report(destination, `This route has no ${destination.label}.`, passed('The host will not get it.'))
  if (destination.text?.startsWith('0.') && (parseCidr(destination.text)?.prefix ?? 32) >= 8) {
    report(destination, `${destination.shown} lies in \`0.0.0.0/8\`, to which nothing is routed.`, {
      ...REFUSED,
      help: 'The default route is `0.0.0.0/0`.',
      fix: destination.text === '0.0.0.0' ? setTo(destination, '0.0.0.0/0') : undefined,
    })
  }
  if (family === 6 && weight.isSet) report(weight, `An IPv6 route has a ${weight.label}.`, REFUSED_BY_SOME)
}

function checkExit({ exit, family }: Route, { report }: SharedContext, document: Nmstate): void {
  const link = document.linkAt(exit)
  // Where a table of cards names the interfaces too, `host/interface-name` compares the names.
  if (document.lacks(exit) && document.listed.length && !document.host.cards) {
    const problem = `This route leaves by ${exit.shown}, which ${document.root.label} does not set up.`
    report(exit, problem, passed('The host will not get the route.'))
  }
  if (!link || !family || !document.isSound) return
  if (link.state === 'absent') report(exit, `This route leaves by ${exit.shown}, whose state is \`absent\`.`, REFUSED)
  // Where it has addresses, `nmstate/address` blames the switch.
  else if (link.isSetUp && link.ip(family).isOff && !link.ip(family).mayHaveAddress && link.type !== 'loopback') {
    const problem = `This IPv${family} route leaves by ${exit.shown}, which has IPv${family} off.`
    report(exit, problem, { ...REFUSED, related: { 'the interface': link.name } })
  }
}

function checkHop(
  { field, hop, exit, family, destination }: Route,
  { report }: SharedContext,
  document: Nmstate,
): void {
  const router = parseAddress(hop.text)
  if (!router || !family || !destination.isSet || !document.isSound) return
  if (router.family !== family) {
    const problem = `The next hop ${hop.shown} is IPv${router.family}, but the destination is IPv${family}.`
    return report(hop, problem, passed('The host will not get the route.'))
  }
  const own = document.linkAt(exit)?.ip(family)
  if (!own?.isOn || own.mayBeDynamic || !field.child('onlink').isUnset) return
  const reaches = (address: StaticAddress): boolean | undefined => {
    const subnet = subnetOf(address)
    return subnet && contains(subnet, router)
  }
  const isOffLink =
    own.addresses.length > 0 &&
    own.addresses.every((address) => reaches(address) === false) &&
    own.addresses.length === own.settings.child('address').count
  const other =
    isOffLink && document.links.find((each) => each.ip(family).isOn && each.ip(family).addresses.some(reaches))
  if (!other) return
  report(exit, `This route leaves by ${exit.shown}, but its next hop is on the subnet of ${other.name.shown}.`, {
    ...passed('The host cannot reach the router that way.'),
    related: { 'the other interface': other.name },
  })
}

function checkRoutes(document: Nmstate, context: SharedContext): void {
  for (const route of document.routes)
    for (const check of [checkKind, checkExit, checkHop]) check(route, context, document)
}

export default {
  id: 'nmstate/route',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(checkRoutes),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each route of an NMState document leaves by an interface that can carry it.',
  why:
    "NMState needs `next-hop-interface`, with the route's IP family on. It drops a route over an interface that " +
    'it does not set up, and passes a next hop of the other family or on another link.',
  examples: [mutate(card(...DEFAULT_ROUTE), '0.0.0.0/0', '0.0.0.0')],
})
