import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { faultsOfKind, forDocuments } from './common/document.ts'
import { card } from './sample.ts'

export default {
  id: 'nmstate/key',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(faultsOfKind('key')),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "Every key of a host's NMState document is one that NMState knows, in its place.",
  why:
    'NMState refuses a document with a key that it does not know, and case matters. It gains keys, and the ' +
    "cluster's release does not fix its version. So a key is an error only if it is near a known one, belongs " +
    'under another parent or comes from another tool, such as netplan. Where NMState first runs when the host is ' +
    'provisioned, as on installer-provisioned bare metal, the `nmstate` rules only warn.',
  examples: [
    mutate(card(), 'address: [', 'addresses: ['),
    mutate(card('    ipv6:', '      enabled: false'), 'ipv6:', 'IPv6:'),
  ],
})
