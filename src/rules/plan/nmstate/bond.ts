import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { repeatsIn } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import { eachLink, forDocuments, type Nmstate } from './common/document.ts'
import { portListOf, type Link } from './common/link.ts'
import { REFUSED } from './common/refusal.ts'
import { isOn, numberOf } from './common/values.ts'
import { bond } from './sample.ts'

function checkMode(link: Link, { report }: SharedContext, { isSound }: Nmstate): void {
  const { section, field, name, state } = link
  const [mode, options, mac] = [section.child('mode'), section.child('options'), field.child('mac-address')]
  if (!isSound) return
  if (mode.isUnset && state === 'up') return report(mode, `The bond ${name.shown} needs a ${mode.label}.`, REFUSED)
  if (mac.isSet && link.hasMode('active-backup') && /^(?:active|1)$/.test(options.child('fail_over_mac').text ?? '')) {
    report(mac, `An active-backup bond with \`fail_over_mac: active\` cannot have a ${mac.label}.`, REFUSED)
  }
  const slb = [options.child('balance-slb'), options.child('balance_slb')].find(isOn)
  const policy = options.child('xmit_hash_policy')
  const fitsPolicy = policy.isUnknown || policy.text === 'vlan+srcmac' || policy.text === '5'
  if (slb && mode.isSet && !(link.hasMode('balance-xor') && fitsPolicy)) {
    report(slb, `${slb.label} needs the mode \`balance-xor\` and the hash policy \`vlan+srcmac\`.`, REFUSED)
  }
}

function checkOptions({ section }: Link, { report }: SharedContext): void {
  const options = section.child('options')
  const [mii, arp, system] = [options.child('miimon'), options.child('arp_interval'), options.child('ad_actor_system')]
  if (numberOf(mii) > 0 && numberOf(arp) > 0) {
    report(arp, `${arp.label} cannot be used together with ${mii.label}.`, {
      ...REFUSED,
      related: { [mii.label]: mii },
    })
  }
  if (/^01:00:5e/i.test(system.text ?? '')) report(system, `${system.label} cannot be a multicast address.`, REFUSED)
}

function sortedNames(list: Field, pattern: string): string | undefined {
  const names = list.all(pattern).map(({ text }) => text)
  return list.isPresent && list.count !== undefined && names.every(Boolean)
    ? names.map(String).sort().join(' ')
    : undefined
}

function checkPortSettings({ section }: Link, { report }: SharedContext): void {
  const [list, settings] = [portListOf(section), section.child('ports-config')]
  if (!settings.isSet) return
  const [listed, configured] = [sortedNames(list, '*'), sortedNames(settings, '*.name')]
  if (listed !== undefined && configured !== undefined && listed !== configured) {
    report(settings, `${settings.label} must name the same ports as ${list.label}.`, REFUSED)
  }
  const queues = settings.existing('*.queue-id').filter((id) => numberOf(id) > 0)
  for (const [id, first] of repeatsIn(queues, (each) => String(numberOf(each)))) {
    report(id, `Two ports have the ${id.label} ${id.shown}.`, { ...REFUSED, related: { 'the first use': first } })
  }
}

export default {
  id: 'nmstate/bond',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(eachLink(['bond'], checkMode, checkOptions, checkPortSettings)),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A bond in an NMState document has a mode, and options that go together.',
  why: 'NMState gives a new bond no default mode, and refuses the combinations that the kernel would.',
  examples: [mutate(bond('      options: { miimon: 100 }'), 'miimon: 100', 'miimon: 100, arp_interval: 100')],
})
