import { DOMAIN_NAME } from '../../../formats/name.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import { mutate } from '../../../model/example.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { refuserOf, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { sharedTable } from '../../../model/table/shared-table.ts'
import { whereAssisted } from './common/service.ts'
import { agentCluster } from './sample.ts'

/** Of `apps.NAME.DOMAIN`, which must leave room for a route's own label. */
const LONGEST_APPS_DOMAIN = 191
const LONGEST_LABEL = 63

/** DNS names that the service refuses all the same. */
const REFUSED: readonly { pattern: RegExp; fault: string; releases: ReleaseRange }[] = [
  { pattern: /\.$/, fault: 'ends in a dot', releases: '4.12-4.13, 4.15+' },
  { pattern: /^[^.]+\.$/, fault: 'ends in a dot', releases: '4.14' },
  { pattern: /\.[^.]\.?$/, fault: 'ends in a label of one character', releases: '4.1+' },
  { pattern: /^[^.]$/, fault: 'has only one character', releases: '4.14+' },
  { pattern: /\d\.\d+\.\d+\.\d/, fault: 'has four numbers in a row, like an IP address', releases: '4.16+' },
  { pattern: /^[^.]{63}$/, fault: 'is a single label of 63 characters', releases: '4.16+' },
  { pattern: /--/, fault: 'has two hyphens in a row', releases: '4.12-4.13' },
  { pattern: /\.[a-z]*[\d-][^.]*$/, fault: 'has more than letters in its last label', releases: '4.12-4.13' },
  { pattern: /^[^.]+[^.-]-[^.]*$/, fault: 'is a single label with a hyphen', releases: '4.14' },
  { pattern: /-[^.-]+-[^.]*\.?$/, fault: 'has hyphens in two places of its last label', releases: '4.14-4.15' },
]

const checkForm = sharedTable<Plan>(
  ({ baseDomain }) => [baseDomain],
  [{ at: '', format: DOMAIN_NAME, refusedBy: { assisted: 'all' } }],
)

function checkBaseDomain(plan: Plan, { report, target }: SharedContext): void {
  const { baseDomain } = plan
  const { text } = baseDomain
  if (!text || !DOMAIN_NAME.test(text)) return
  for (const { pattern, fault, releases } of REFUSED) {
    const refusedBy = { assisted: releases }
    if (!pattern.test(text) || !refuserOf(plan, refusedBy, target)) continue
    const fix = fault === 'ends in a dot' ? setTo(baseDomain, text.slice(0, -1)) : undefined
    return report(baseDomain, `${baseDomain.label} ${fault}.`, { refusedBy, fix })
  }
}

function checkLength({ name, baseDomain }: Plan, { report }: SharedContext): void {
  const refusedBy = { assisted: 'all' } as const
  for (const field of [name, baseDomain]) {
    if (!field.text?.split('.').some((label) => label.length > LONGEST_LABEL)) continue
    report(field, `${field.label} has a label of over ${LONGEST_LABEL} characters.`, { refusedBy, subject: 'label' })
  }
  if (!name.text || !baseDomain.text || `apps.${name.text}.${baseDomain.text}`.length <= LONGEST_APPS_DOMAIN) return
  report(baseDomain, `The domain of the cluster's routes has over ${LONGEST_APPS_DOMAIN} characters.`, {
    refusedBy,
    related: { 'the cluster name': name },
    subject: 'length',
  })
}

function checkDots({ name, platform }: Plan, { report }: SharedContext): void {
  if (!platform || platform === 'none' || !name.text?.includes('.')) return
  report(name, `The cluster name ${name.shown} has a dot, which only the platform \`none\` allows.`, {
    refusedBy: { assisted: '4.13+' },
  })
}

export default {
  id: 'assisted/domain',
  severity: 'error',
  releases: '4.1+',
  yieldsTo: ['cluster/base-domain', 'cluster/name'],
  check: whereAssisted(checkForm, checkBaseDomain, checkLength, checkDots),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "The cluster's name and base domain have a form that the assisted service takes.",
  why:
    'It is stricter than the installer. The domain has no final dot, no last label of one character and, from 4.16, ' +
    'nothing like an IP address in it, which rules out `10.0.0.5.nip.io`. `apps.<name>.<baseDomain>` has at most 191 ' +
    'characters, and the name has a dot only on the platform `none`.',
  symptom: 'The hosts boot, but the cluster is never registered, and the service logs `DNS format mismatch`.',
  reports: ['https://github.com/openshift/assisted-service/pull/5196'],
  examples: [
    mutate(agentCluster('baseDomain: example.com'), '.com', '.com.'),
    mutate(agentCluster('baseDomain: 10-0-0-5.nip.io'), '10-0-0-5', '10.0.0.5'),
  ],
})
