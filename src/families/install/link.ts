import { ofKind, type Bundle } from '../../engine/discover/bundle.ts'
import { nameOf } from '../../engine/discover/paths.ts'
import type { Found } from '../../engine/discover/survey.ts'
import { groupBy } from '../../support/grouping.ts'

/** What tells `install-config-lab.yaml` from its neighbours, and pairs it with `agent-config-lab.yaml`. */
function variantOf({ file }: Found): string {
  return nameOf(file.path).replace(/(?:install|agent)[-_]?config|\.(?:ya?ml|j2|tpl|template)\b|[-_.]/gi, '')
}

function clusterNameOf({ file }: Found): string | undefined {
  return /^metadata:.*\n(?:[ #].*\n){0,9}? +name: *["']?([\w.-]+)/m.exec(file.text.replaceAll('\r', ''))?.[1]
}

/** Pairs each agent-config with the install-configs that it most likely goes with. */
function agentsByConfig(configs: readonly Found[], agents: readonly Found[]): Map<Found, Found[]> {
  if (!agents.length) return new Map()
  const byVariant = groupBy(configs, variantOf)
  const byName = groupBy(configs, clusterNameOf)
  byName.delete(undefined)
  const pairs = agents.flatMap((agent) => {
    const partners =
      configs.length === 1 ? configs : (byVariant.get(variantOf(agent)) ?? byName.get(clusterNameOf(agent)))
    return (partners ?? byVariant.get('') ?? []).map((config) => ({ config, agent }))
  })
  const grouped = groupBy(pairs, ({ config }) => config)
  return new Map(Array.from(grouped, ([config, each]) => [config, each.map(({ agent }) => agent)]))
}

/** The 4.x clusters among the files of one folder. */
export function installBundles(files: readonly Found[]): Bundle[] {
  const [configs, agents, hints] = [
    ofKind(files, 'install-config'),
    ofKind(files, 'agent-config'),
    ofKind(files, 'release-hint'),
  ]
  const bundle = (main: Found, ...others: Found[]): Bundle => ({
    family: 'install',
    main,
    members: [main, ...others, ...hints],
  })
  const paired = agentsByConfig(configs, agents)
  const taken = new Set([...paired.values()].flat())
  return [
    ...configs.flatMap((config) => paired.get(config)?.map((agent) => bundle(config, agent)) ?? bundle(config)),
    ...[...agents.filter((agent) => !taken.has(agent)), ...ofKind(files, 'embedded')].map((main) => bundle(main)),
  ]
}
