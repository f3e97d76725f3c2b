import { ofKind, type Claim, type Unit } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import { nameOf, parentOf } from '../../support/paths.ts'
import { renderedName } from '../../support/template-names.ts'
import { isBlank } from '../../syntax/opening.ts'
import type { InstallKind } from './recognise.ts'

type InstallClaim = Claim<InstallKind>

/** What tells `install-config-lab.yaml` from its neighbours, and pairs it with `agent-config-lab.yaml`. */
function variantOf({ file }: InstallClaim): string {
  return renderedName(nameOf(file.path)).replace(
    /(?:install|agent)[-_]?config|\.(?:ya?ml|j2|tpl|template)\b|[-_.]/gi,
    '',
  )
}

function clusterNameOf({ file }: InstallClaim): string | undefined {
  return /^metadata:.*\n(?:[ #].*\n){0,9}? +name: *["']?([\w.-]+)/m.exec(file.text.replaceAll('\r', ''))?.[1]
}

/** For each list of install-configs, the agent-configs that most likely go with it. */
function agentsByPartners(
  configs: InstallClaim[],
  agents: readonly InstallClaim[],
): Map<InstallClaim[], InstallClaim[]> {
  if (!agents.length) return new Map()
  const [byVariant, byName] = [groupBy(configs, variantOf), groupBy(configs, clusterNameOf)]
  byName.delete(undefined)
  return groupBy(agents, (agent) => {
    if (configs.length === 1) return configs
    const variant = variantOf(agent)
    // Beside `install-config-agent.yaml`, the plain name is that of the config for another method.
    const ofMethod = byVariant.get(`agent${variant}`) ?? byVariant.get(`abi${variant}`)
    return ofMethod ?? byVariant.get(variant) ?? byName.get(clusterNameOf(agent)) ?? byVariant.get('') ?? []
  })
}

function unitsInFolder(claims: readonly InstallClaim[]): Unit<InstallKind>[] {
  const [configs, dependsOn] = [ofKind(claims, 'install-config'), ofKind(claims, 'release-hint')]
  const units: Unit<InstallKind>[] = []
  const unpaired = new Set(configs)
  for (const [partners, agents] of agentsByPartners(configs, ofKind(claims, 'agent-config'))) {
    for (const partner of partners) unpaired.delete(partner)
    if (partners.length === 1 || (partners.length && agents.length === 1)) {
      for (const config of partners) for (const agent of agents) units.push({ members: [config, agent], dependsOn })
      continue
    }
    // Nothing tells which goes with which, so each is judged alone, and the agent-configs only show the method.
    const withAgents = [...dependsOn, ...agents]
    for (const config of partners) units.push({ members: [config], dependsOn: withAgents })
    // Other products have files of this name too, and an empty one does not say whose it is.
    for (const agent of agents) if (!isBlank(agent.file.text)) units.push({ members: [agent], dependsOn })
  }
  for (const alone of [...unpaired, ...ofKind(claims, 'embedded')]) units.push({ members: [alone], dependsOn })
  return units
}

export function link(claims: readonly InstallClaim[]): Unit<InstallKind>[] {
  return [...groupBy(claims, ({ file }) => parentOf(file.path)).values()].flatMap(unitsInFolder)
}
