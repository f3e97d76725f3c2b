import type { Target } from '../../model/target.ts'
import type { Field } from '../../syntax/field.ts'
import type { AnsibleCluster } from './load/cluster.ts'
import { asPythonPrints } from './load/filters.ts'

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

function labelsInList(list: Field): Labels | undefined {
  const texts = list.children.flatMap((label) => label.text ?? [])
  return list.value?.kind === 'list' && texts.length === list.count ? texts : undefined
}

/** Nothing where any part is unknown, or the field is no dictionary. */
export function labelsInMap(map: Field): Labels | undefined {
  if (map.isUnset) return []
  const labels = map.children.flatMap(({ name, scalar }) =>
    scalar === undefined ? [] : `${name}=${asPythonPrints(scalar)}`,
  )
  return map.value?.kind === 'map' && labels.length === map.count ? labels : undefined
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
