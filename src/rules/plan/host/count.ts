import { agentHostsOf } from '../../../families/install/load/agent.ts'
import { checksHosts } from '../../../families/install/load/baremetal.ts'
import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { NODE_ROLES, replicasOf, type NodeRole, type Replicas } from '../../../families/install/load/roles.ts'
import { agentHost } from '../../../families/install/rules/agent/sample.ts'
import { bareMetal } from '../../../families/install/rules/platforms/baremetal/sample.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, onlyIf, type Check, type Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import { byFamily } from '../interim.ts'

const VSPHERE_ROLES = { 'control-plane': 'master', compute: 'worker' } as const

type Tally<Role extends string> = Record<Role | 'none' | 'other', number>

/** How many entries of a list have each role, and how many have none. Nothing where a template decides. */
function tally<Role extends string>(list: Field, known: readonly Role[]): Tally<Role> | undefined {
  const roles = list.all('*.role')
  if (list.count === undefined || roles.some((role) => role.isUnknown)) return undefined
  const counts = Object.fromEntries([...known, 'none', 'other'].map((role) => [role, 0])) as Tally<Role>
  for (const { text } of roles) counts[known.find((role) => role === text) ?? (text ? 'other' : 'none')]++
  return counts
}

function askedFor({ count, field }: Replicas): string {
  return `install-config asks for ${count}${field.isWritten || !count ? '' : ' by default'}`
}

/** Spare hosts are welcome, and those without a role fill any gap. */
const checkBareMetal: Check<InstallCluster> = (cluster, { report, target }) => {
  const list = cluster.config.get('platform.baremetal.hosts')
  const listed = list.parent!.isPresent ? tally(list, NODE_ROLES) : undefined
  if (!listed) return
  if (list.isAbsent)
    return report(list, '`hosts` must list the machines to provision.', { consequence: 'The installer stops on this.' })
  const replicas = replicasOf(cluster)
  const gapOf = (role: NodeRole): number => (replicas[role].count ?? 0) - listed[role]
  const short = NODE_ROLES.filter((role) => gapOf(role) > 0)
  if (!short.length || !target.isRelease('4.5+')) return
  // Until the role exists, an arbiter is one more host without a known role.
  const spare = listed.none + listed.other + (listed.arbiter && target.isRelease('4.9-4.18') ? listed.arbiter : 0)
  const counted: readonly NodeRole[] = target.isRelease('4.9+') ? short : NODE_ROLES
  const missing = counted.reduce((sum, role) => sum + gapOf(role), 0) - spare
  if (missing <= 0) return
  const role = short.at(-1)!
  report(
    list,
    `\`hosts\` is ${missing} short, and the installer stops on this: ${askedFor(replicas[role])} in the role ${quote(role)}.`,
    { help: 'Add hosts, or lower `replicas`.', related: { UNLABELLED: replicas[role].field } },
  )
}

/** Hosts may go unlisted, but none may be left over. Those without a role fill the control plane first. */
const checkAgent: Check<InstallCluster> = (cluster, { report, target }) => {
  const { list } = agentHostsOf(cluster, target)
  const listed = list.isSet && tally(list, NODE_ROLES)
  if (!listed) return
  const replicas = replicasOf(cluster)
  let unassigned = listed.none
  for (const role of NODE_ROLES) {
    const wanted = replicas[role].count
    const taken =
      role === 'worker' ? unassigned : Math.min(unassigned, Math.max((wanted ?? Infinity) - listed[role], 0))
    unassigned -= taken
    if (wanted === undefined || listed[role] + taken <= wanted || !target.isMethod('agent')) continue
    report(list, `\`hosts\` has ${listed[role] + taken} in the role ${quote(role)}, but ${askedFor(replicas[role])}.`, {
      help: 'Remove hosts, or raise `replicas`.',
      related: { UNLABELLED: replicas[role].field },
      subject: role,
      severity: target.isRelease('4.13+') ? 'error' : 'warning',
    })
  }
}

/** Static addresses are for every machine or for none. */
const checkVsphere: Check<InstallCluster> = (cluster, { report, target }) => {
  const list = cluster.config.get('platform.vsphere.hosts')
  const listed = list.isPresent && tally(list, ['bootstrap', 'control-plane', 'compute'])
  if (!listed || listed.none || listed.other || target.isMethod('agent')) return
  if (listed.bootstrap !== 1) {
    report(list, `\`hosts\` needs exactly one \`bootstrap\` host, but has ${listed.bootstrap}.`, {
      consequence: 'The installer stops on this.',
    })
  }
  for (const role of ['control-plane', 'compute'] as const) {
    const replicas = replicasOf(cluster)[VSPHERE_ROLES[role]]
    if (replicas.count === undefined || replicas.count === listed[role]) continue
    report(list, `\`hosts\` has ${listed[role]} in the role ${quote(role)}, but ${askedFor(replicas)}.`, {
      consequence: 'The installer stops unless the two are equal.',
      related: { UNLABELLED: replicas.field },
      subject: role,
    })
  }
}

export default {
  id: 'host/count',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: allOf(onlyIf(checksHosts, checkBareMetal), checkAgent, checkVsphere),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The hosts in each role agree with the number of replicas.',
  why: 'A bare metal install needs at least as many hosts as replicas, an agent-based install at most as many, and vSphere with static addresses exactly as many. A pool without `replicas` has three.',
  reports: ['https://github.com/openshift/installer/pull/7268'],
  examples: [
    mutate(bareMetal(), 'replicas: 0', 'replicas: 2', { method: 'ipi' }),
    mutate(agentHost(), 'master', 'worker'),
  ],
})
