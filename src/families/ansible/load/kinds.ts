import { memoized } from '../../../support/memoized.ts'
import { mayBeInstallerName } from '../variable-names.ts'
import type { LazyHost } from './host.ts'
import { isOpenOrUnknown, type GroupNode, type HostNode } from './inventory.ts'

/** Up to this many hosts, each line that sets an installer's variable is checked, so that each gets its own finding. */
const FEW_HOSTS = 50

const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/
const SHORT_NAME = /^[\w.-]{1,63}$/

/** The values of a variable that no rule tells apart. */
function usualValuesOf(name: string, referenced: ReadonlySet<string>): RegExp | 'all' | 'none' {
  if (referenced.has(name)) return IPV4
  if (!mayBeInstallerName(name)) return 'all'
  if (name.endsWith('_ip')) return IPV4
  return /_(?:hostname|name_override|interface)$/.test(name) ? SHORT_NAME : 'none'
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
 * Picks the first of each set of hosts that differ only in well-formed names and addresses, and in those of the
 * team's own variables that are not `referenced` by others. A group's hosts are gone through once.
 */
export function oneOfEachKind(
  hostOf: (node: HostNode) => LazyHost,
  referenced: () => ReadonlySet<string>,
): (groups: readonly GroupNode[]) => LazyHost[] {
  const usualOf = memoized((name: string) => usualValuesOf(name, referenced()))

  function kindOf({ membership, ownLayers }: LazyHost, byPlace: boolean): string {
    let kind = membership.key
    for (const layer of ownLayers) {
      if (isOpenOrUnknown(layer)) kind += '\n?'
      if (layer.kind !== 'map') continue
      layer.entries.forEach((value, name) => {
        const usual = usualOf(name)
        if (usual === 'all') return
        const { file, start, end } = value
        kind += `\n${name}=`
        if (byPlace) kind += file.path + start
        else if (usual === 'none' || value.kind !== 'scalar' || !usual.test(value.text))
          kind += file.text.slice(start, end)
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
