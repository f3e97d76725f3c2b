import type { Platform } from '../../model/platform.ts'
import type { Rule } from '../../model/rule.ts'
import type { ByPlatform } from './facts/platforms.ts'
import type { InstallCluster } from './load/cluster.ts'
import GENERAL_RULES from './rules/index.ts'
import PLATFORM_RULES from './rules/platforms/index.ts'

type Folder = keyof typeof PLATFORM_RULES

/** Platforms whose settings the installer validates as another's. */
const BORROWED: ByPlatform<Folder> = { powervc: 'openstack' }

/** The family's rules, with the folder of each platform that the config or one of its pools has a section for. */
export async function rulesFor({ config, pools }: InstallCluster): Promise<Rule<InstallCluster>[]> {
  const names = [config, ...pools].flatMap((section) => section.child('platform').children.map(({ step }) => step))
  const folders = new Set(names.map((name) => BORROWED[name as Platform] ?? (name as Folder)))
  const loaded = await Promise.all([...folders].flatMap((folder) => PLATFORM_RULES[folder]?.() ?? []))
  return [GENERAL_RULES, ...loaded.map((folder) => folder.default)].flat()
}
