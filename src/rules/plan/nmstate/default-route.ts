import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { listInWords } from '../../../support/quote.ts'
import { forDocumentsOf, type Nmstate, type Route } from './common/document.ts'
import { card, DEFAULT_ROUTE, NAME_SERVER } from './sample.ts'

function isStatic({ listed, isComplete }: Nmstate): boolean {
  const stacks = listed.flatMap((link) => link.stacks).filter(({ isOff }) => !isOff)
  const hasAddress = stacks.some(({ addresses }) => addresses.length > 0)
  return isComplete && hasAddress && !stacks.some(({ mayBeDynamic }) => mayBeDynamic)
}

function checkStaticHost(document: Nmstate, { report }: SharedContext): void {
  const { root, routes, nameServers } = document
  // A default route that is written wrongly is reported as that.
  const mayBeDefault = ({ isDefault, destination }: Route): boolean =>
    isDefault || !destination.isSet || destination.text?.startsWith('0.') === true
  const lacksRoute = root.get('routes.config').count === routes.length && !routes.some(mayBeDefault)
  if ((!lacksRoute && !nameServers.isUnset) || !isStatic(document)) return
  const lacking = [lacksRoute && 'default route', nameServers.isUnset && 'name server'].flatMap((each) => each || [])
  report(root, `This host has only static addresses, and no ${listInWords(lacking, 'or')}.`, {
    consequence: 'It fails the checks before the install, unless another card gets that by DHCP.',
    help: 'Routes go under `routes.config`, and name servers under `dns-resolver.config.server`.',
  })
}

export default {
  id: 'nmstate/default-route',
  severity: 'warning',
  releases: '4.12+',
  check: forDocumentsOf(['discovered'], checkStaticHost),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A host with only static addresses has a default route and a name server.',
  why:
    'Without DHCP nothing else supplies them, and the assisted service waits for both before it installs. A card ' +
    'that the document does not mention may still get them, so this is a warning.',
  symptom: 'The install waits on `Host has not yet been configured with a default route`.',
  reports: ['https://github.com/openshift/assisted-service/pull/1785'],
  examples: [mutate(card(...DEFAULT_ROUTE, ...NAME_SERVER), '0.0.0.0/0', '10.9.0.0/16')],
})
