import type { Target } from '../../../../../model/target.ts'
import { memoized } from '../../../../../support/memoized.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { AnsibleCluster, InventoryHost } from '../../../load/cluster.ts'
import { firstDefined, truthOf } from '../../../load/filters.ts'
import { isMaster } from '../../../load/groups.ts'
import { structureOf } from '../../../load/structure.ts'
import {
  defaultInfraLabel,
  labelsInMap,
  labelsInText,
  missingRoleLabels,
  nodeGroupsOf,
  roleLabel,
  type Labels,
} from '../../../node-labels.ts'

/** Labels that the kubelet, the cloud provider or a role adds, which no inventory shows. */
const ADDED_LATER = /^(?!node-role\.)[^=]*kubernetes\.io\/|^(?:glusterfs|logging-infra-fluentd|logging-es-node)=/

function mayGiveLabels(kubeletArguments: Field): boolean {
  return !structureOf(kubeletArguments).child('node-labels').isAbsent
}

/** Up to 3.9 each host lists its own labels. 3.9 adds roles: compute on a lone node, and on what is not infra. */
function ownLabels(host: InventoryHost, isAlone: boolean, target: Target): Labels | undefined {
  const labels = labelsInMap(structureOf(host.vars.child('openshift_node_labels')))
  if (!labels || mayGiveLabels(host.vars.child('openshift_node_kubelet_args'))) return undefined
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

/** Where a template's loops write the nodes, their names are unknown, but the labels that they get may be known. */
function isNeverGiven(selector: Labels, cluster: AnsibleCluster, target: Target): boolean {
  const given = cluster.everyDefinitionOf('openshift_node_labels')?.map((labels) => labelsInMap(structureOf(labels)))
  if (!given?.length || cluster.everyDefinitionOf('openshift_node_kubelet_args')?.some(mayGiveLabels)) return false
  const wanted = selector.filter((label) => !ADDED_LATER.test(label) && !label.startsWith('node-role.'))
  const isLacking = given.every((labels) => labels && !wanted.every((label) => labels.includes(label)))
  return isLacking && target.isRelease('3.1-3.9')
}

/** Whether it is certain that no schedulable node has all these labels. */
export function lacksNodeFor(selector: Labels, cluster: AnsibleCluster, target: Target): boolean {
  const groups = [cluster.group('nodes'), cluster.group('new_nodes')] as const
  const nodes = groups[0].hosts.concat(groups[1].hosts)
  if (!groups.every(({ isComplete }) => isComplete)) return isNeverGiven(selector, cluster, target)
  if (!nodes.length) return false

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
