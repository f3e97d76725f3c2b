import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'
import { addedIn, familyOf, forDocuments, type Nmstate } from './common/document.ts'
import { REFUSED } from './common/refusal.ts'
import { card } from './sample.ts'

function checkRule(rule: Field, { report }: SharedContext, document: Nmstate): void {
  const [from, to, family] = [rule.child('ip-from'), rule.child('ip-to'), rule.child('family')]
  const [mask, incoming] = [rule.child('fwmask'), rule.child('iif')]
  if (from.isUnset && to.isUnset && family.isUnset) {
    report(family, 'A route rule needs `ip-from`, `ip-to` or `family`.', REFUSED)
  }
  const [first, ...others] = [family, from, to].filter(({ text }) => text)
  const isIpv6 = ({ text = '' }: Field): boolean => text === 'ipv6' || familyOf(text) === 6
  const other = first && others.find((each) => isIpv6(each) !== isIpv6(first))
  if (other) report(other, `${other.shown} is not of the IP family that ${first.label} gives.`, REFUSED)
  if (mask.isSet && rule.child('fwmark').isUnset) report(mask, `${mask.label} needs \`fwmark\` to be set too.`, REFUSED)
  if (
    document.lacks(incoming) &&
    !document.listed.some(({ ports }) => ports.some(({ text }) => !text || text === incoming.text))
  ) {
    report(incoming, `${incoming.label} is ${incoming.shown}, which the document does not set up.`, REFUSED)
  }
}

function checkRules(document: Nmstate, context: SharedContext): void {
  if (document.isSound)
    for (const rule of addedIn(document.root.get('route-rules.config'))) checkRule(rule, context, document)
}

export default {
  id: 'nmstate/route-rule',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(checkRules),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each route rule of an NMState document has one IP family.',
  why:
    'NMState takes the family from `family`, `ip-from` or `ip-to`, and refuses a rule in which they are all ' +
    'missing or disagree. `fwmask` needs `fwmark`, and `iif` must name an interface of the document.',
  examples: [
    mutate(
      card('route-rules:', '  config: [{ ip-to: 10.9.0.0/16, route-table: 200 }]'),
      'ip-to: 10.9.0.0/16',
      'priority: 100',
    ),
  ],
})
