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

function foldersFor(name: Platform): Folder[] {
  const own = BORROWED[name] ?? (name as Folder)
  return PUBLIC_CLOUDS.includes(name) ? [own, 'public-cloud'] : [own]
}

const rulesOf = memoized(async (names: string): Promise<readonly Rule<InstallCluster>[]> => {
  const folders = new Set((names.split(',') as Platform[]).flatMap(foldersFor))
  const loaded = await Promise.all([...folders].flatMap((folder) => PLATFORM_RULES[folder]?.() ?? []))
  return [GENERAL_RULES, ...loaded.map((folder) => folder.default)].flat()
})

/**
 * The family's rules, with the folder of each platform that the config or one of its pools has a section for, and that
 * of the agent-based installer where it is in use.
 */
export function rulesFor({ sections, input }: InstallCluster): Promise<readonly Rule<InstallCluster>[]> {
  return rulesOf(input.agent || input.method === 'agent' ? `${sections},agent` : sections)
}
