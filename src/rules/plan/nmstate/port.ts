import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { repeatsIn } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import { forDocuments, type Nmstate } from './common/document.ts'
import type { Link } from './common/link.ts'
import { passed, REFUSED } from './common/refusal.ts'
import { bond } from './sample.ts'

const MOST_LEVELS = 4

interface Attachment {
  /** Where the port is named. */
  readonly port: Field
  readonly controller: Link
}

function checkAttachment({ port, controller }: Attachment, { report }: SharedContext, document: Nmstate): void {
  const link = document.linkAt(port)
  if (link?.state !== 'up' || !link.type) return
  const related = { [`its place in ${controller.name.shown}`]: port }
  const stack = link.stacks.find(({ isOn }) => isOn)
  if (stack && controller.type !== 'vrf' && link.type !== 'ovs-interface') {
    const problem = `${link.name.shown} is a port of ${controller.name.shown}, so it cannot have IPv${stack.family} on.`
    const help = 'Give the IP settings to the interface above it.'
    report(stack.settings.child('enabled'), problem, { ...REFUSED, help, related })
  }
  const mayTakeInfiniband = controller.hasMode('active-backup') || controller.section.child('mode').isUnknown
  if (link.type === 'infiniband' && !mayTakeInfiniband) {
    report(port, `${port.shown} is InfiniBand, so it can be a port only of an active-backup bond.`, REFUSED)
  }
}

/** Checks an interface's `controller`, and gives what only that attaches it to. */
function attachmentBy(
  link: Link,
  owners: Map<string | undefined, Link>,
  { report }: SharedContext,
  document: Nmstate,
): Attachment[] {
  const named = link.field.child('controller')
  if (typeof named.scalar !== 'string') return []
  const owner = link.name.text === undefined ? undefined : owners.get(link.name.text)
  const controller = document.controllerAt(named)
  if (owner) {
    if (owner.name.text && owner.name.text !== named.scalar && owner !== controller) {
      report(
        named,
        `${named.label} is ${named.shown}, but ${link.name.shown} is a port of ${owner.name.shown}.`,
        REFUSED,
      )
    }
  } else if (document.lacks(named)) {
    report(named, `${named.label} is ${named.shown}, which the document does not set up.`, REFUSED)
  } else if (controller?.portList?.isAbsent) return [{ port: link.name, controller }]
  else if (
    document.isComplete &&
    controller?.portList?.count !== undefined &&
    controller.ports.every(({ text }) => text)
  ) {
    report(named, `${named.shown} does not list ${link.name.shown} among its ports.`, REFUSED)
  }
  return []
}

/** NMState brings controllers up before their ports, and gives up on that order after so many levels. */
function checkNesting(attachments: readonly Attachment[], { report }: SharedContext, document: Nmstate): void {
  const above = new Map(attachments.map(({ port, controller }) => [document.linkAt(port), controller]))
  for (const { port, controller } of attachments) {
    const link = document.linkAt(port)
    const chain = [controller]
    for (let next = above.get(controller); next && chain.length <= MOST_LEVELS; next = above.get(next)) chain.push(next)
    if (link && chain.includes(link)) return report(port, `${port.shown} ends up as a port of itself.`, REFUSED)
    if (new Set(chain).size <= MOST_LEVELS) continue
    const outcome = passed('NMState refuses that, unless each is listed before its ports.')
    return report(port, `${port.shown} lies below more than ${MOST_LEVELS} bonds and bridges.`, outcome)
  }
}

function checkPorts(document: Nmstate, context: SharedContext): void {
  const links = document.links.filter(({ state }) => state === 'up')
  if (links.every(({ portList, field }) => !portList && field.child('controller').isAbsent)) return
  const listed = links.flatMap((controller) => controller.ports.map((port) => ({ port, controller })))
  for (const [{ port }, first] of repeatsIn(listed, (each) => each.port.text)) {
    const problem = `${port.shown} is already a port of ${first.controller.name.shown}.`
    context.report(port, problem, { ...REFUSED, related: { 'the first use': first.port } })
  }
  const owners = new Map(listed.map(({ port, controller }) => [port.text, controller]))
  const named = links.flatMap((link) => attachmentBy(link, owners, context, document))
  const attachments = [...listed, ...named]
  for (const attachment of attachments) checkAttachment(attachment, context, document)
  checkNesting(attachments, context, document)
}

export default {
  id: 'nmstate/port',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(checkPorts),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A port of a bond or bridge belongs to that one alone, and has no IP settings of its own.',
  why:
    'The addresses go on the bond or bridge. The ports of a VRF and the internal interfaces of OVS may keep ' +
    'theirs. A `controller` must exist, and agree with the lists of ports.',
  examples: [
    mutate(bond('  - { name: eno1, type: ethernet, ipv4: { enabled: false } }'), 'enabled: false', 'enabled: true'),
  ],
})
