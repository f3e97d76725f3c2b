import { memoized } from '../../../support/memoized.ts'
import { mayBeInstallerName } from '../variable-names.ts'
import type { LazyHost } from './host.ts'
import { isOpenOrUnknown, type GroupNode, type HostNode } from './inventory.ts'

/** Up to this many hosts, each line that sets an installer's variable is checked, so that each gets its own finding. */
const FEW_HOSTS = 50

const ADDRESS_VARIABLE = /_(?:ip|hostname|name_override|interface)$/

function roleOfVariable(name: string): 'own' | 'address' | 'setting' {
  if (!mayBeInstallerName(name)) return 'own'
  return ADDRESS_VARIABLE.test(name) ? 'address' : 'setting'
}

function firstOfEach(hosts: Iterable<LazyHost>, kindOf: (host: LazyHost) => string): LazyHost[] {
  const firstByKind = new Map<string, LazyHost>()
  for (const host of hosts) {
    const kind = kindOf(host)
    if (!firstByKind.has(kind)) firstByKind.set(kind, host)
  }
  return [...firstByKind.values()]
}

/**
 * Picks the first of each set of hosts that differ only in their names, their addresses and the team's own variables.
 * A group's hosts are gone through once, in however many selections the group is.
 */
export function oneOfEachKind(hostOf: (node: HostNode) => LazyHost): (groups: readonly GroupNode[]) => LazyHost[] {
  const roleOf = memoized(roleOfVariable)

  function kindOf({ membership, ownLayers }: LazyHost, byPlace: boolean): string {
    let kind = membership.key
    for (const layer of ownLayers) {
      if (isOpenOrUnknown(layer)) kind += '\n?'
      if (layer.kind !== 'map') continue
      layer.entries.forEach(({ file, start, end }, name) => {
        const role = roleOf(name)
        if (role === 'own') return
        kind += `\n${name}=`
        if (byPlace) kind += file.path + start
        else if (role === 'setting') kind += file.text.slice(start, end)
      })
    }
    return kind
  }

  const byValues = (host: LazyHost): string => kindOf(host, false)
  const byPlaces = memoized((host: LazyHost) => kindOf(host, true))
  const firstsIn = memoized(({ hosts }: GroupNode) => firstOfEach(Array.from(hosts, hostOf), byValues))
  return (groups) => {
    const areSmall = groups.every(({ hosts }) => hosts.size <= FEW_HOSTS)
    const all = areSmall && new Set(groups.flatMap(({ hosts }) => Array.from(hosts, hostOf)))
    return all && all.size <= FEW_HOSTS ? firstOfEach(all, byPlaces) : firstOfEach(groups.flatMap(firstsIn), byValues)
  }
}
