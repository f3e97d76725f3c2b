import type { Target } from '../../../model/target.ts'
import { memoized } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { AnsibleCluster, Group, InventoryHost } from './cluster.ts'
import { asPythonPrints, firstDefined, truthOf } from './filters.ts'
import { isMaster } from './groups.ts'
import { structureOf } from './structure.ts'

/** Node labels, or those that a selector asks for, each as `key=value`. */
export type Labels = readonly string[]

export function roleLabel(role: string): string {
  return `node-role.kubernetes.io/${role}=true`
}

const DEFAULT_GROUPS = Object.entries({
  master: ['master'],
  infra: ['infra'],
  compute: ['compute'],
  'master-infra': ['master', 'infra'],
  'all-in-one': ['master', 'infra', 'compute'],
}).map(([name, roles]): [string, Labels] => [`node-config-${name}`, roles.map(roleLabel)])

/** Labels that the kubelet, the cloud provider or a role adds, which no inventory shows. */
const ADDED_LATER = /^(?!node-role\.)[^=]*kubernetes\.io\/|^(?:glusterfs|logging-infra-fluentd|logging-es-node)=/

/** The hosts that a run works on: the new ones during a scale-up. */
export function groupToConfigure(cluster: AnsibleCluster, name: 'masters' | 'nodes'): Group {
  const added = cluster.group(`new_${name}`)
  return added.hosts.length ? added : cluster.group(name)
}

export function hasSeveralMasters(cluster: AnsibleCluster): boolean {
  return cluster.group('masters').hosts.length + cluster.group('new_masters').hosts.length > 1
}

function labelsInList(list: Field): Labels | undefined {
  const texts = list.children.flatMap((label) => label.text ?? [])
  return list.value?.kind === 'list' && texts.length === list.count ? texts : undefined
}

/** Nothing where any part is unknown, or the field is no dictionary. */
export function labelsInMap(map: Field): Labels | undefined {
  if (map.isUnset) return []
  const members = map.children.filter((member) => member.scalar !== undefined)
  if (map.value?.kind !== 'map' || members.length !== map.count) return undefined
  return members.map(({ name, scalar }) => `${name}=${asPythonPrints(scalar!)}`)
}

/** Nothing for a selector that does more than compare labels. */
export function labelsInText(text: string | undefined): Labels | undefined {
  const labels = text?.split(',').map((label) => label.trim())
  return labels?.every((label) => /^[\w./-]+=[\w.-]*$/.test(label)) ? labels : undefined
}

/** The labels of each node group, from 3.10. Nothing where a template or a malformed entry hides any of them. */
export function nodeGroupsOf({ vars }: AnsibleCluster, target: Target): ReadonlyMap<string, Labels> | undefined {
  const custom = vars.child('openshift_node_groups')
  if (custom.isAbsent) {
    const forCrio = DEFAULT_GROUPS.map(([name, labels]) => [`${name}-crio`, [...labels, 'runtime=cri-o']] as const)
    return new Map([...DEFAULT_GROUPS, ...(target.isRelease('3.10.50+') ? forCrio : [])])
  }
  const groups = new Map<string, Labels>()
  for (const group of custom.children) {
    const [name, labels] = [group.child('name').text, labelsInList(group.child('labels'))]
    if (name && labels) groups.set(name, labels)
  }
  return groups.size && groups.size === custom.count ? groups : undefined
}

/** The labels that some node group must carry, and none does. */
export function missingRoleLabels(groups: ReadonlyMap<string, Labels>): Labels {
  const labels = [...groups.values()].flat()
  return ['master', 'infra'].map(roleLabel).filter((label) => !labels.includes(label))
}

/** Where the router and other infrastructure run unless `openshift_hosted_infra_selector` says otherwise. */
export function defaultInfraLabel(target: Target): string {
  return target.isRelease('3.10+') ? roleLabel('infra') : 'region=infra'
}

/** Up to 3.9 each host lists its own labels. 3.9 adds roles: compute on a lone node, and on what is not infra. */
function ownLabels(host: InventoryHost, isAlone: boolean, target: Target): Labels | undefined {
  const labels = labelsInMap(structureOf(host.vars.child('openshift_node_labels')))
  const kubelet = structureOf(host.vars.child('openshift_node_kubelet_args'))
  if (!labels || !kubelet.child('node-labels').isAbsent) return undefined
  if (!target.isRelease('3.9')) return labels
  const selector = host.vars.child('openshift_hosted_infra_selector')
  const infra = selector.isAbsent ? [defaultInfraLabel(target)] : labelsInText(selector.text)
  const isCompute = isAlone || !(isMaster(host) || infra?.some((label) => labels.includes(label)))
  return [...labels, ...(isMaster(host) ? [roleLabel('master')] : []), ...(isCompute ? [roleLabel('compute')] : [])]
}

function mayBeSchedulable(host: InventoryHost, target: Target): boolean {
  // From 3.9 the playbooks refuse an unschedulable master, which is then the one fault.
  if (isMaster(host) && target.isRelease('3.9+')) return true
  const schedulable = firstDefined(host.vars, 'openshift_schedulable', 'openshift_scheduleable')
  return schedulable.isAbsent ? !isMaster(host) : truthOf(schedulable) !== false
}

/** Whether it is certain that no schedulable node has all these labels. */
export function lacksNodeFor(selector: Labels, cluster: AnsibleCluster, target: Target): boolean {
  const groups = [cluster.group('nodes'), cluster.group('new_nodes')] as const
  const nodes = groups[0].hosts.concat(groups[1].hosts)
  if (!nodes.length || !groups.every(({ isComplete }) => isComplete)) return false

  let labelsOf = (host: InventoryHost): Labels | undefined => ownLabels(host, nodes.length === 1, target)
  if (target.isRelease('3.10+')) {
    const nodeGroups = nodeGroupsOf(cluster, target)
    if (!nodeGroups || missingRoleLabels(nodeGroups).length) return false
    // The playbooks join the labels with commas, so one entry may hold several.
    const labelsIn = memoized((name: string) => nodeGroups.get(name)?.join().split(','))
    labelsOf = ({ vars }) => labelsIn(vars.child('openshift_node_group_name').text ?? '')
  }
  const wanted = selector.filter((label) => !ADDED_LATER.test(label))
  return !nodes.some((host) => {
    const labels = labelsOf(host)
    return (!labels || wanted.every((label) => labels.includes(label))) && mayBeSchedulable(host, target)
  })
}
