import { roleLabel } from '../../node-labels.ts'

export const MASTER_GROUP = `{'name': 'node-config-master', 'labels': ['${roleLabel('master')}']}`
const INFRA_GROUP = `{'name': 'node-config-infra', 'labels': ['${roleLabel('infra')}']}`

/** The usual three node groups, with these settings for compute nodes. */
export function groupsWith(settings: string): string {
  return `openshift_node_groups=[${MASTER_GROUP}, ${INFRA_GROUP}, {'name': 'node-config-compute', ${settings}}]`
}
