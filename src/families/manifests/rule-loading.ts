import type { Rule } from '../../model/rule.ts'
import type { ManifestCluster } from './clusters/cluster.ts'
import type { ManifestObject } from './objects/object.ts'
import GENERAL_RULES from './rules/index.ts'
import OPERATOR_RULES from './rules/platforms/index.ts'

const FOLDERS: { readonly [Kind in ManifestObject['kind']]?: keyof typeof OPERATOR_RULES } = {
  ClusterDeployment: 'hive',
  ClusterPool: 'hive',
  MachinePool: 'hive',
  HostedCluster: 'hosted',
  NodePool: 'hosted',
}

/** The family's rules, with those of Hive and HyperShift only for a cluster that has one of their kinds. */
export async function rulesFor({ linked }: ManifestCluster): Promise<Rule<ManifestCluster>[]> {
  const folders = new Set(linked.flatMap(({ kind }) => FOLDERS[kind] ?? []))
  const loaded = await Promise.all(Array.from(folders, (folder) => OPERATOR_RULES[folder]()))
  return [GENERAL_RULES, ...loaded.map((folder) => folder.default)].flat()
}
