import { choiceOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { checkReference, namesIn } from '../../../../model/references.ts'
import { allOf, type Check, type Context, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { memoized } from '../../../../support/memoized.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isMaster } from '../../load/groups.ts'
import { nodeGroupsOf, roleLabel } from '../../node-labels.ts'
import { groupToConfigure, MISREAD } from '../../scopes.ts'

const NAME = 'openshift_node_group_name'
const GROUPS = 'openshift_node_groups'

function definedNames(cluster: AnsibleCluster, target: Target): string[] | undefined {
  const custom = cluster.vars.child(GROUPS)
  if (custom.isAbsent) return [...(nodeGroupsOf(cluster, target)?.keys() ?? [])]
  return custom.count ? namesIn(custom, 'name') : undefined
}

/** A name's words in any order, where OpenShift 4 says `worker` for `compute`. */
function wordsOf(name: string): string {
  return name.replace('worker', 'compute').split('-').sort().join()
}

const checkNamed: Check<AnsibleCluster> = (cluster, context) => {
  const names = definedNames(cluster, context.target)
  const hasDefaults = cluster.vars.child(GROUPS).isAbsent
  const what = hasDefaults ? 'a default node group' : `in \`${GROUPS}\``
  // Adding one group to a list that is not there would take all the default groups away.
  const help = `Use ${quoteAll(names ?? [])}. To have a group of your own, define it and every other in \`${GROUPS}\`.`
  const nameFor = (text: string): string | undefined => names?.find((name) => wordsOf(name) === wordsOf(text))
  const report: Context['report'] = (field, problem, details) =>
    context.report(field, problem, hasDefaults && !details?.fix ? { ...details, help } : details)
  for (const vars of cluster.varsOf(groupToConfigure(cluster, 'nodes').name)) {
    checkReference(vars.child(NAME), { names, what, nameFor }, { ...context, report })
  }
}

/** A master must keep its role, and no other node may get it. */
function groupsFor(isForMaster: boolean, cluster: AnsibleCluster, target: Target): string[] {
  return [...(nodeGroupsOf(cluster, target) ?? [])]
    .filter(([name, labels]) => labels.includes(roleLabel('master')) === isForMaster && !name.endsWith('-crio'))
    .map(([name]) => name)
}

function adviceFor(isForMaster: boolean, names: readonly string[]): string {
  const examples = names.length ? `, such as ${quoteAll(names)}` : ''
  return `Name ${isForMaster ? 'a group with the master role' : 'the group that suits its role'}${examples}.`
}

const checkUnnamed: Check<AnsibleCluster> = (cluster, { target, report }) => {
  const nodes = groupToConfigure(cluster, 'nodes')
  if (!cluster.varsOf(nodes.name).some((vars) => vars.child(NAME).isUnset)) return
  const suiting = memoized((isForMaster: boolean) => groupsFor(isForMaster, cluster, target))
  for (const host of nodes.hosts) {
    const setting = host.vars.child(NAME)
    if (!setting.isUnset) continue
    const names = suiting(isMaster(host))
    report(setting, `This node has no \`${NAME}\`.`, {
      consequence: INSTALLER_STOPS,
      help: adviceFor(isMaster(host), names),
      offers: choiceOf(setting, names),
    })
  }
}

const node = (settings: string): string => `
  [nodes]
  master1.example.com ${NAME}=node-config-master-infra
  node.example.com${settings}`

export default {
  id: 'node-groups/name',
  severity: 'error',
  releases: '3.10+',
  yieldsTo: [...MISREAD, 'inventory/variable-as-host'],
  check: allOf(checkNamed, checkUnnamed),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'From 3.10 every node names a node group that exists.',
  why:
    'The default groups are `node-config-` with `master`, `infra`, `compute`, `master-infra` or `all-in-one`, each ' +
    'also with `-crio`. `openshift_node_groups` replaces them all. While `new_nodes` has hosts, the playbooks check ' +
    'only those.',
  symptom: 'The sanity checks stop with `openshift_node_group_name must be defined for all nodes`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/8873'],
  examples: [
    { wrong: node(''), right: node(` ${NAME}=node-config-compute`) },
    { wrong: node(` ${NAME}=node-config-comptue`), right: node(` ${NAME}=node-config-compute`) },
  ],
})
