import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { repeatsIn } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import { forDocuments, type Nmstate } from './common/document.ts'
import { REFUSED } from './common/refusal.ts'
import { flagOf, isOn, numberOf } from './common/values.ts'
import { card } from './sample.ts'

/** Settings that NMState refuses beside their neighbours, in the map that holds them. */
interface Conflict {
  readonly at: readonly string[]
  readonly when: (field: Field, holder: Field) => boolean
  readonly problem: string
}

const has = (list: Field, text: string): boolean => list.children.some((item) => item.text === text)
const isZero = (field: Field): boolean => field.isUnset || numberOf(field) === 0
const lengthOf = ({ text }: Field): number => text?.length ?? NaN

const OF_INTERFACES: readonly Conflict[] = [
  { at: ['type'], when: ({ text }) => text === 'xfrm', problem: 'is `xfrm`, for which NMState writes no profile' },
  { at: ['dispatch'], when: () => true, problem: 'cannot be turned into connection profiles' },
  {
    at: ['mptcp.address-flags'],
    when: (flags) => has(flags, 'signal') && has(flags, 'fullmesh'),
    problem: 'cannot hold both `signal` and `fullmesh`',
  },
  {
    at: ['ethernet.sr-iov.vfs.*.vlan-proto'],
    when: ({ text }, vf) => text === '802.1ad' && isZero(vf.child('vlan-id')) && isZero(vf.child('qos')),
    problem: 'can be `802.1ad` only with a `vlan-id` or `qos`',
  },
  {
    at: ['mac-vlan.mode', 'mac-vtap.mode'],
    when: ({ text }, section) =>
      text !== 'passthru' && ['promiscuous', 'accept-all-mac'].some((key) => flagOf(section.child(key)) === false),
    problem: 'must be `passthru` where `promiscuous` is off',
  },
  {
    at: ['ipvlan.vepa'],
    when: (vepa, section) => isOn(vepa) && isOn(section.child('private')),
    problem: 'cannot be on together with `private`',
  },
  {
    at: ['macsec.mka-cak', 'macsec.mka-ckn'],
    when: (_, section) => section.child('mka-cak').isUnset || section.child('mka-ckn').isUnset,
    problem: 'is one of `mka-cak` and `mka-ckn`, which must be set together',
  },
  { at: ['macsec.mka-cak'], when: (key) => Math.abs(lengthOf(key) - 32) > 0, problem: 'must have 32 characters' },
  {
    at: ['macsec.mka-ckn'],
    when: (name) => lengthOf(name) > 64 || lengthOf(name) % 2 === 1,
    problem: 'must have an even number of characters, at most 64',
  },
  {
    at: ['patch'],
    when: (_, link) => link.child('mtu').isSet || isOn(link.get('ipv4.enabled')) || isOn(link.get('ipv6.enabled')),
    problem: 'makes this a patch port, which can have neither IP nor an `mtu`',
  },
  {
    at: ['mac-address'],
    when: (_, link) => link.child('type').text === 'ovs-bridge',
    problem: 'belongs on an `ovs-interface`, not on the bridge',
  },
]

const OF_DOCUMENTS: readonly Conflict[] = [
  {
    at: ['ovs-db.external_ids.ovn-bridge-mappings'],
    when: () => true,
    problem: 'is kept for NMState, which makes it from `ovn.bridge-mappings`',
  },
  {
    at: ['ovn.bridge-mappings.*.localnet'],
    when: (_, mapping) => {
      const state = mapping.child('state')
      return mapping.child('bridge').isUnset && (state.isUnset || state.text === 'present')
    },
    problem: 'needs a `bridge`',
  },
]

function checkConflicts(scope: Field, conflicts: readonly Conflict[], { report }: SharedContext): void {
  for (const { at, when, problem } of conflicts) {
    for (const path of at) {
      for (const field of scope.existing(path)) {
        if (field.isSet && field.parent && when(field, field.parent))
          report(field, `${field.label} ${problem}.`, REFUSED)
      }
    }
  }
}

function checkDocument({ root, links, isSound }: Nmstate, context: SharedContext): void {
  if (!isSound) return
  checkConflicts(root, OF_DOCUMENTS, context)
  for (const { field } of links) checkConflicts(field, OF_INTERFACES, context)
  for (const [name, first] of repeatsIn(root.existing('ovn.bridge-mappings.*.localnet'), ({ text }) => text)) {
    context.report(name, `The network ${name.shown} is mapped twice.`, {
      ...REFUSED,
      related: { 'the first use': first },
    })
  }
}

export default {
  id: 'nmstate/conflict',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(checkDocument),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The less common settings of an NMState document agree with each other.',
  why:
    'NMState has checks of its own for MPTCP, SR-IOV, MACVLAN, IPVLAN, MACsec, OVS and OVN. It cannot write ' +
    'dispatch scripts into an image.',
  examples: [mutate(card('    mptcp: { address-flags: [signal, backup] }'), 'backup', 'fullmesh')],
})
