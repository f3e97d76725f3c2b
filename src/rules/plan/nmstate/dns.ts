import type { IpFamily } from '../../../formats/address.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'
import { familyOf, forDocuments, type Nmstate } from './common/document.ts'
import { REFUSED, REFUSED_BY_SOME } from './common/refusal.ts'
import { card, NAME_SERVER } from './sample.ts'

function checkZones(servers: readonly Field[], { report }: SharedContext, document: Nmstate): void {
  const zoned = servers.flatMap((server) =>
    server.text?.includes('%')
      ? server
          .split('%')
          .slice(1)
          .map((zone) => ({ server, zone }))
      : [],
  )
  for (const [index, { server, zone }] of zoned.entries()) {
    if (index) report(server, 'Only one name server may be tied to an interface.', REFUSED_BY_SOME)
    else if (document.lacks(zone) || document.linkAt(zone)?.ip(6).mayHaveAddress === false) {
      report(server, `${server.shown} is reached by ${zone.shown}, which has no IPv6 address.`, REFUSED)
    }
  }
}

function checkServers(document: Nmstate, context: SharedContext): void {
  if (!document.isSound) return
  const servers = document.nameServers.children.filter(({ text }) => text)
  const isOf = (family: IpFamily, { text = '' }: Field): boolean => familyOf(text) === family
  const stranded = ([4, 6] as const).flatMap((family) => {
    const server = servers.find((each) => isOf(family, each))
    return server && document.cannotResolveOver(family) ? { server, family } : []
  })
  for (const { server, family } of stranded) {
    // A route of that family fails for the same reason.
    if (document.routes.some((route) => route.family === family && document.linkAt(route.exit)?.ip(family).isOff))
      continue
    context.report(
      server,
      `The name server ${server.shown} is IPv${family}, but no interface has such an address.`,
      REFUSED,
    )
  }
  if (stranded.length) return
  const [, back] = servers.filter(
    (server, index) => index > 0 && isOf(4, server) !== isOf(4, servers[index - 1] ?? server),
  )
  if (back) {
    const problem = `${back.shown} is parted from the other name servers of its IP family.`
    context.report(back, problem, { ...REFUSED, help: 'List those of one family first.' })
  }
  checkZones(servers, context, document)
}

function checkSearch({ root, nameServers, listed, isComplete }: Nmstate, { report }: SharedContext): void {
  if (!isComplete || !listed.length || !nameServers.isUnset) return
  const setting = root.existing('dns-resolver.config.*').find(({ isSet }) => isSet)
  if (setting && listed.every((link) => link.stacks.every(({ isOff, mayHaveAddress }) => isOff && !mayHaveAddress))) {
    report(setting, `${setting.label} needs an interface with IP on.`, REFUSED)
  }
}

export default {
  id: 'nmstate/dns',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(checkServers, checkSearch),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each name server of an NMState document has an interface of its IP family.',
  why:
    'NMState stores name servers in the profile of an interface, one for each family. So it needs an interface ' +
    'with an address or DHCP in that family, and cannot put a server of one family between two of the other.',
  examples: [mutate(card(...NAME_SERVER), '10.0.0.2', "'fd00::2'")],
})
