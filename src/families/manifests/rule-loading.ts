import type { Rule } from '../../model/rule.ts'
import { memoized } from '../../support/memoized.ts'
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

const rulesWith = memoized(async (names: string): Promise<readonly Rule<ManifestCluster>[]> => {
  const folders = [...new Set(Object.values(FOLDERS))].filter((folder) => names.includes(folder))
  const loaded = await Promise.all(folders.map((folder) => OPERATOR_RULES[folder]()))
  return [GENERAL_RULES, ...loaded.map((folder) => folder.default)].flat()
})

/** The family's rules, with those of Hive and HyperShift only for a cluster that has one of their kinds. */
export function rulesFor({ linked }: ManifestCluster): Promise<readonly Rule<ManifestCluster>[]> {
  return rulesWith([...new Set(linked.map(({ kind }) => FOLDERS[kind] ?? ''))].join())
}
