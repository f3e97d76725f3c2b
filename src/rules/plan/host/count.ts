import { isFullyStatic } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import { choiceOf } from '../../../model/fixes.ts'
import { HOST_KINDS, NODE_ROLES, type Host, type HostList, type NodeRole, type Replicas } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { isReadBy, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { forHosts } from './common/lists.ts'
import { agentHost, bareMetal } from './sample.ts'

const CLONED_ROLES = { 'control-plane': 'master', compute: 'worker' } as const

type Tally<Name extends string> = Record<Name | 'none' | 'other', number>

/** How many hosts have each role, and how many have none. Nothing where a template decides. */
function tally<Name extends string>({ hosts, isComplete }: HostList, known: readonly Name[]): Tally<Name> | undefined {
  const roles = hosts.map(({ role }) => role)
  if (!isComplete || roles.some((role) => role.isUnknown)) return undefined
  const counts = { none: 0, other: 0 } as Tally<Name>
  for (const role of known) counts[role] = 0
  for (const { text } of roles) counts[known.find((role) => role === text) ?? (text ? 'other' : 'none')]++
  return counts
}

function askedFor({ count, field }: Replicas): string {
  return `the cluster asks for ${count}${field.isWritten || !count ? '' : ' by default'}`
}

/** Spare hosts are welcome, and those without a role fill any gap. */
function checkProvisioned(hosts: HostList, { report, target }: SharedContext, { replicas }: Plan): void {
  const { list } = hosts
  const listed = tally(hosts, NODE_ROLES)
  if (!listed) return
  if (list.isAbsent) {
    return report(list, `${list.label} must list the machines to provision.`, { refusedBy: { installer: 'all' } })
  }
  const gapOf = (role: NodeRole): number => (replicas[role].count ?? 0) - listed[role]
  const short = NODE_ROLES.filter((role) => gapOf(role) > 0)
  const role = short.at(-1)
  if (!role) return
  // Until the role exists, an arbiter is one more host without a known role.
  const spare = listed.none + listed.other + (listed.arbiter && target.isRelease('4.9-4.18') ? listed.arbiter : 0)
  const counted: readonly NodeRole[] = target.isRelease('4.9+') ? short : NODE_ROLES
  const missing = counted.reduce((sum, each) => sum + gapOf(each), 0) - spare
  if (missing <= 0) return
  report(list, `${list.label} is ${missing} short, as ${askedFor(replicas[role])} in the role ${quote(role)}.`, {
    refusedBy: { installer: '4.5+' },
    help: `Add hosts, or lower ${replicas[role].field.label}.`,
    related: { 'the number of replicas': replicas[role].field },
    offers:
      role === 'worker' ? choiceOf(replicas.worker.field, [Math.max((replicas.worker.count ?? 0) - missing, 0)]) : [],
  })
}

/** Hosts that get their address by DHCP may go unlisted, but a role that is listed in part has likely lost one. */
function looksShort(role: NodeRole, count: number, { hosts }: HostList, { field }: Replicas): boolean {
  if (count > 0) return true
  const isStatic = (host: Host): boolean => isFullyStatic(host, 4) || isFullyStatic(host, 6)
  return role === 'worker' && !field.isWritten && hosts.length > 1 && hosts.every(isStatic)
}

/** No host may be left over. Those without a role fill the control plane first. */
function checkDiscovered(hosts: HostList, { report, target }: SharedContext, plan: Plan): void {
  const { list } = hosts
  const listed = tally(hosts, NODE_ROLES)
  if (!listed) return
  let unassigned = listed.none
  for (const role of NODE_ROLES) {
    const replicas = plan.replicas[role]
    const wanted = replicas.count ?? Infinity
    const taken = role === 'worker' ? unassigned : Math.min(unassigned, Math.max(wanted - listed[role], 0))
    unassigned -= taken
    const count = listed[role] + taken
    const isShort = count < (replicas.count ?? 0) && !listed.other && looksShort(role, count, hosts, replicas)
    if ((count <= wanted && !isShort) || !isReadBy(plan, 'assisted', target)) continue
    const problem = `${list.label} has ${count} in the role ${quote(role)}, but ${askedFor(replicas)}.`
    const related = { 'the number of replicas': replicas.field }
    const offers = choiceOf(replicas.field, [count])
    if (isShort) {
      report(list, problem, {
        severity: 'warning',
        consequence: 'Unless the others boot unlisted, the install waits for them without end.',
        help: `List them, or lower ${replicas.field.label}.`,
        related,
        offers,
        subject: `too few ${role}`,
      })
    } else {
      report(list, problem, {
        refusedBy: { agent: '4.13+' },
        consequence: 'The install may never start.',
        help: `Remove hosts, or raise ${replicas.field.label}.`,
        related,
        offers,
        subject: role,
      })
    }
  }
}

/** Static addresses are for every machine or for none. */
function checkCloned(hosts: HostList, { report }: SharedContext, plan: Plan): void {
  const { list } = hosts
  const listed = tally(hosts, ['bootstrap', 'control-plane', 'compute'])
  if (!listed || listed.none || listed.other) return
  if (listed.bootstrap !== 1) {
    report(list, `${list.label} needs exactly one \`bootstrap\` host, but has ${listed.bootstrap}.`, {
      refusedBy: { installer: 'all' },
    })
  }
  for (const role of ['control-plane', 'compute'] as const) {
    const replicas = plan.replicas[CLONED_ROLES[role]]
    if (replicas.count === undefined || replicas.count === listed[role]) continue
    report(list, `${list.label} has ${listed[role]} in the role ${quote(role)}, but ${askedFor(replicas)}.`, {
      refusedBy: { installer: 'all' },
      help: 'Make the two equal.',
      offers: choiceOf(replicas.field, [listed[role]]),
      related: { 'the number of replicas': replicas.field },
      subject: role,
    })
  }
}

const CHECKS = { provisioned: checkProvisioned, discovered: checkDiscovered, cloned: checkCloned }

export default {
  id: 'host/count',
  severity: 'error',
  releases: '4.1+',
  check: forHosts(HOST_KINDS, (list, context, plan) => CHECKS[list.kind](list, context, plan)),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The hosts in each role agree with the number of replicas.',
  why:
    'A bare metal install needs at least as many hosts as replicas, an agent-based install at most as many, and ' +
    'vSphere with static addresses exactly as many. A pool without `replicas` has three. An agent-based ' +
    'install waits for them all, so a role that is listed only in part gets a warning.',
  reports: ['https://github.com/openshift/installer/pull/7268'],
  examples: [
    mutate(bareMetal(), 'replicas: 0', 'replicas: 2', { method: 'ipi' }),
    mutate(agentHost(), 'master', 'worker'),
  ],
})
