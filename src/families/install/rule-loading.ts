import type { ByPlatform, Platform } from '../../model/platform.ts'
import type { Rule } from '../../model/rule.ts'
import { memoized } from '../../support/memoized.ts'
import { PUBLIC_CLOUDS } from './facts/platforms.ts'
import type { InstallCluster } from './load/cluster.ts'
import GENERAL_RULES from './rules/index.ts'
import PLATFORM_RULES from './rules/platforms/index.ts'

type Folder = keyof typeof PLATFORM_RULES

/** Platforms whose settings the installer validates as another's. */
const BORROWED: ByPlatform<Folder> = { powervc: 'openstack' }

function foldersOf({ config, pools, input }: InstallCluster): Set<string> {
  const folders = new Set<string>(input.agent || input.method === 'agent' ? ['agent'] : [])
  for (const section of [config, ...pools]) {
    for (const { step } of section.child('platform').children) {
      folders.add(BORROWED[step as Platform] ?? String(step))
      if (PUBLIC_CLOUDS.includes(step as Platform)) folders.add('public-cloud')
    }
  }
  return folders
}

const rulesOfFolders = memoized(async (names: string): Promise<readonly Rule<InstallCluster>[]> => {
  const loaded = await Promise.all(names.split(',').flatMap((name) => PLATFORM_RULES[name as Folder]?.() ?? []))
  return [GENERAL_RULES, ...loaded.map((folder) => folder.default)].flat()
})

/**
 * The family's rules, with the folder of each platform that the config or one of its pools has a section for, and that
 * of the agent-based installer where it is in use.
 */
export function rulesFor(cluster: InstallCluster): Promise<readonly Rule<InstallCluster>[]> {
  return rulesOfFolders([...foldersOf(cluster)].sort().join())
}
