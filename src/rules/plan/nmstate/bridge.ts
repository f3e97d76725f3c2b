import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'
import { eachLink, forDocuments, type Nmstate } from './common/document.ts'
import { portListOf, type Link } from './common/link.ts'
import { passed, REFUSED } from './common/refusal.ts'
import { isOff, isOn, numberOf } from './common/values.ts'
import { nmstate } from './sample.ts'

function checkOverlap(tags: Field, { report }: SharedContext): void {
  const spans = tags.children.map((field) => {
    const [id, range] = [field.child('id'), field.child('id-range')]
    const [min, max] = id.isAbsent ? [range.child('min'), range.child('max')] : [id, id]
    if (id.isAbsent && range.isAbsent) report(field, 'A trunk tag needs an `id` or an `id-range`.', REFUSED)
    return { field, min: numberOf(min), max: numberOf(max) }
  })
  let widest: (typeof spans)[number] | undefined
  for (const span of spans.filter(({ min, max }) => min <= max).sort((a, b) => a.min - b.min)) {
    if (widest && span.min <= widest.max) {
      report(span.field, `${tags.label} holds the tag ${span.min} twice.`, {
        ...REFUSED,
        related: { 'its other use': widest.field },
      })
    }
    if (!widest || span.max > widest.max) widest = span
  }
}

function checkPortVlan(vlan: Field, context: SharedContext): void {
  const { report } = context
  const [mode, tag, tags] = [vlan.child('mode').text, vlan.child('tag'), vlan.child('trunk-tags')]
  const native = vlan.child('enable-native')
  if (mode === 'trunk' && numberOf(tag) > 0 && isOff(native)) {
    report(tag, `On a trunk port, ${tag.label} needs ${native.label} to be on.`, REFUSED)
  }
  if (mode === 'trunk' && tags.isAbsent) report(tags, `A trunk port needs ${tags.label}.`, REFUSED)
  const stray = mode === 'access' && (tags.isSet ? tags : isOn(native) && native)
  if (stray) report(stray, `${stray.label} is only for a port whose mode is \`trunk\`.`, REFUSED)
  checkOverlap(tags, context)
}

function checkBridge({ section }: Link, context: SharedContext, { isSound }: Nmstate): void {
  if (!isSound) return
  const [options, ports] = [section.child('options'), portListOf(section)]
  const vlans = ports.all('*.vlan').filter(({ count }) => count !== 0)
  for (const vlan of vlans) checkPortVlan(vlan, context)
  const pvid = options.child('vlan-default-pvid')
  if (Math.abs(numberOf(pvid) - 1) > 0 && ports.count !== undefined && !vlans.length) {
    context.report(pvid, `${pvid.label} must be 1 unless a port has \`vlan\` settings.`, REFUSED)
  }
  const [mask, older] = [options.child('group-fwd-mask'), options.child('group-forward-mask')]
  if (Math.abs(numberOf(mask) - numberOf(older)) > 0) {
    context.report(older, `${older.label} differs from ${mask.label}, which is the same setting.`, REFUSED)
  }
}

function checkOvsAddresses(link: Link, { report }: SharedContext): void {
  const stack = link.stacks.find((each) => each.isOn)
  if (!stack) return
  report(stack.settings, `The OVS bridge ${link.name.shown} cannot hold IP settings.`, {
    ...passed('NMState drops them.'),
    help: 'Put them on an `ovs-interface` that is one of its ports.',
  })
}

export default {
  id: 'nmstate/bridge',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(
    eachLink(['linux-bridge', 'ovs-bridge'], checkBridge),
    eachLink(['ovs-bridge'], checkOvsAddresses),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "The VLAN settings of a bridge's ports fit their mode, and an OVS bridge holds no addresses.",
  why:
    'An access port has one `tag`. A trunk port has `trunk-tags` that do not overlap, and a `tag` only as its ' +
    'native VLAN.',
  examples: [
    mutate(
      nmstate(
        'interfaces:',
        '  - name: br0',
        '    type: linux-bridge',
        '    bridge:',
        '      port: [{ name: eno1, vlan: { mode: trunk, trunk-tags: [{ id: 100 }] } }]',
      ),
      'trunk,',
      'access,',
    ),
  ],
})
