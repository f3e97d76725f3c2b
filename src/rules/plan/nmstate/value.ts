import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { refuserOf } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import { faultsOfKind, forDocuments, type Nmstate } from './common/document.ts'
import { MTU_REFUSERS } from './common/refusal.ts'
import { bond, card, NAME_SERVER } from './sample.ts'

/** What the installer refuses before NMState is asked is left to `host/network-config`. */
function isInstallersOwn(field: Field, { root, list }: Nmstate, target: Target): boolean {
  if (list.kind !== 'provisioned') return false
  const isTextMtu = field.step === 'mtu' && field.number === undefined
  return field === root || (isTextMtu && refuserOf(list, MTU_REFUSERS, target) !== undefined)
}

export default {
  id: 'nmstate/value',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(faultsOfKind('value', isInstallersOwn)),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary:
    "Every value of a host's NMState document has the form that NMState asks for, and none that it needs is " +
    'missing.',
  why:
    "NMState refuses a list for a map, a word that is not among a setting's choices and a number out of range. " +
    'Most numbers and switches may be quoted. An unknown `type` passes as Ethernet, so it is an error only beside' +
    ' the section of another type.',
  examples: [mutate(bond(), 'active-backup', 'active_backup'), mutate(card(...NAME_SERVER), '[10.0.0.2]', '10.0.0.2')],
})
