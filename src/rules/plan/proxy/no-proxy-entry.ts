import { parseAddress, parseCidr } from '../../../formats/address.ts'
import { intendedEntries, isDomainEntry } from '../../../formats/no-proxy.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { literalTextOf, type UncheckedList } from '../../../model/proxy.ts'
import { refuserOf, withRefusals, type SharedContext } from '../../../model/refusal.ts'
import { fix, type Fix, type Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { repeatsIn } from '../../../support/grouping.ts'
import { set } from '../../../syntax/change.ts'
import type { Field } from '../../../syntax/field.ts'

function isAccepted(entry: string, target: Target): boolean {
  // An IPv4 address passes as a domain name.
  if (isDomainEntry(entry) || parseCidr(entry)) return true
  return parseAddress(entry) !== undefined && target.isRelease('4.13+')
}

function tidying(list: Field): Fix | undefined {
  const tidy = [...new Set(intendedEntries(list.text ?? ''))].join(',')
  return tidy && tidy !== list.text ? fix('Rewrite the list', set(list, tidy)) : undefined
}

const help = 'List names, `.domain` suffixes, addresses and CIDRs, with only commas between them.'

/** Reports the faults of one list. One rewrite mends them all, so only the first gets it. */
function reporterOf(list: Field, { report }: SharedContext): SharedContext['report'] {
  let isFirst = true
  return (field, problem, details) => {
    report(field, problem, { help, fix: isFirst ? tidying(list) : undefined, ...details })
    isFirst = false
  }
}

/** A semicolon or star, which stays whatever fills the placeholders beside it. */
function holdsForeignMark(entry: Field, list: Field): boolean {
  return (entry.isPresent || literalTextOf(list) !== undefined) && /[*;]/.test(entry.partialText ?? '')
}

function isRefused(entry: Field, list: Field, target: Target): boolean {
  if (entry.isUnknown) return holdsForeignMark(entry, list)
  const text = entry.text?.trim() ?? ''
  // Beside a template, an entry may only look empty.
  return (list.isPresent || text !== '') && !isAccepted(text, target)
}

/** The entries that repeat another exactly. The service looks at none in a list that holds a star. */
function repeatedEntries(list: Field, entries: readonly Field[]): Field[] {
  if (literalTextOf(list)?.includes('*') !== false) return []
  return repeatsIn(entries, ({ text }) => (text?.trim() ? text : undefined)).map(([repeat]) => repeat)
}

function checkValidated(plan: Plan, context: SharedContext): void {
  const { target } = context
  const list = plan.proxy.noProxy
  if (list.text === '*' && target.isRelease('4.6+')) return
  const report = reporterOf(list, context)
  const entries = list.split(',')
  const refused = new Set(entries.filter((entry) => isRefused(entry, list, target)))
  for (const entry of refused) {
    const fault = entry.isUnset ? 'an empty entry' : `the invalid entry ${entry.shown}`
    report(entry, `${list.label} has ${fault}.`, { refusedBy: { installer: 'all' } })
  }
  const refusedBy = { assisted: '4.19+' } as const
  for (const entry of repeatedEntries(list, entries)) {
    if (refused.has(entry) || !refuserOf(plan, refusedBy, target)) continue
    report(entry, `${list.label} repeats ${entry.shown}.`, { refusedBy, help: 'List it once.' })
  }
  const holds = (character: string): boolean =>
    list.isPresent && entries.some((entry) => !refused.has(entry) && entry.text?.includes(character))
  if (holds(' ')) {
    report(list, `${list.label} holds a space.`, {
      refusedBy: { installer: '4.7+' },
      severity: 'error',
      consequence: 'The install fails late on this.',
    })
  } else if (holds('\n')) {
    const consequence = "It is copied into the nodes' settings."
    report(list, `${list.label} holds a line break.`, { severity: 'warning', consequence })
  }
}

function checkCopied({ list, isReadByShell }: UncheckedList, context: SharedContext): void {
  const report = reporterOf(list, context)
  const idle = list.split(',').filter((entry) => entry.text !== '*' && holdsForeignMark(entry, list))
  for (const entry of idle) {
    const consequence = 'Those calls still go to the proxy.'
    report(entry, `${entry.shown} in ${list.label} matches no host.`, { severity: 'warning', consequence })
  }
  if (isReadByShell && list.text?.includes(', ')) {
    const consequence = 'A shell that reads the list cuts it short there.'
    report(list, `${list.label} holds a space.`, { severity: 'warning', consequence })
  }
}

export default {
  id: 'proxy/no-proxy-entry',
  severity: 'error',
  check: withRefusals((plan, context) => {
    if (plan.uncheckedNoProxy) for (const list of plan.uncheckedNoProxy()) checkCopied(list, context)
    else checkValidated(plan, context)
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A no-proxy list holds names, `.domain` suffixes, addresses and CIDRs, separated by commas alone.',
  why:
    'The 4.x installer refuses other entries, and from 4.7 spaces, which broke earlier installs late. It takes a ' +
    'lone `*` from 4.6 and an IPv6 address from 4.13. In 3.x nothing checks the list, and `*.domain` matches no ' +
    'host. From 4.19 the assisted service refuses an entry that is listed twice.',
  symptom: 'Before 4.7, the machine config operator cannot find the rendered config that the masters booted with.',
  reports: [
    'https://github.com/openshift/installer/pull/4632',
    'https://github.com/openshift/openshift-docs/pull/1864',
  ],
  examples: [
    {
      wrong: `
        proxy:
          httpProxy: http://proxy.example.com:3128
          noProxy: 192.168.0.0/16, *.example.com`,
      right: `
        proxy:
          httpProxy: http://proxy.example.com:3128
          noProxy: 192.168.0.0/16,.example.com`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_no_proxy=localhost,*.example.com' },
      right: { hosts: 'openshift_no_proxy=localhost,.example.com' },
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_no_proxy=localhost, .example.com' },
      right: { hosts: 'openshift_no_proxy=localhost,.example.com' },
    },
  ],
})
