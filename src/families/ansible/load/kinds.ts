import { memoized } from '../../../support/memoized.ts'
import { mayBeInstallerName } from '../variable-names.ts'
import { isOpenOrUnknown, type HostNode } from './inventory.ts'
import type { Precedence } from './precedence.ts'

/** Up to this many hosts, each line that sets an installer's variable is checked, so that each gets its own finding. */
const FEW_HOSTS = 50

const ADDRESS_VARIABLE = /_(?:ip|hostname|name_override|interface)$/

function roleOfVariable(name: string): 'own' | 'address' | 'setting' {
  if (!mayBeInstallerName(name)) return 'own'
  return ADDRESS_VARIABLE.test(name) ? 'address' : 'setting'
}

/**
 * Picks the first of each set of hosts that differ only in their names, their addresses and the team's own variables.
 */
export function oneOfEachKind(precedence: Precedence): (hosts: readonly HostNode[]) => HostNode[] {
  const roleOf = memoized(roleOfVariable)

  function kindOf(host: HostNode, byPlace: boolean): string {
    let kind = precedence.membershipOf(host).key
    for (const layer of precedence.ownLayers(host)) {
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

  // Hosts of one kind share one token, in place of a long string each.
  const tokenOf = memoized((kind: string) => Symbol(kind))
  const tokenByValues = memoized((host: HostNode) => tokenOf(kindOf(host, false)))
  return (hosts) => {
    const firstByKind = new Map<symbol | string, HostNode>()
    for (const host of hosts) {
      const kind = hosts.length > FEW_HOSTS ? tokenByValues(host) : kindOf(host, true)
      if (!firstByKind.has(kind)) firstByKind.set(kind, host)
    }
    return [...firstByKind.values()]
  }
}
