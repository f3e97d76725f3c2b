import { memoized } from '../../../support/memoized.ts'
import type { Value } from '../../../syntax/value.ts'
import type { GroupNode, HostNode, Inventory } from './inventory.ts'
import type { VarsFolder } from './vars-files.ts'

/** What all hosts of the same groups share. */
export interface Membership {
  readonly key: string
  /** Through children too. */
  readonly groups: ReadonlySet<string>
  /** The groups' variables, weakest first. */
  readonly layers: readonly Value[]
}

export function withAncestors(groups: Iterable<GroupNode>): Set<GroupNode> {
  const found = new Set(groups)
  for (const group of found) for (const parent of group.parents.keys()) found.add(parent)
  return found
}

function byStrength(a: GroupNode, b: GroupNode): number {
  return (a.depth ?? 0) - (b.depth ?? 0) || a.priority - b.priority || (a.name < b.name ? -1 : 1)
}

/** Orders the layers of variables that reach a host. */
export class Precedence {
  readonly #inventory: Inventory
  readonly #fileLayers: (folder: VarsFolder, name: string) => Value[]
  readonly #memberships = new Map<string, Membership>()

  constructor(inventory: Inventory, fileLayers: (folder: VarsFolder, name: string) => Value[]) {
    this.#inventory = inventory
    this.#fileLayers = fileLayers
  }

  membershipOf(host: HostNode): Membership {
    const { ungrouped } = this.#inventory
    if (ungrouped.hosts.has(host)) return this.#membershipInOne(ungrouped)
    if (host.groups.length === 1) return this.#membershipInOne(host.groups[0]!)
    return this.membershipIn(host.groups.filter((group) => group !== ungrouped))
  }

  readonly #membershipInOne = memoized((group: GroupNode) => this.membershipIn([group]))

  /** Every `group_vars` file beats every group's section in the inventory. */
  membershipIn(direct: readonly GroupNode[]): Membership {
    const key = direct.map(({ name }) => name).join('\n')
    const known = this.#memberships.get(key)
    if (known) return known
    const groups = [...withAncestors(direct)].toSorted(byStrength)
    const inFiles = groups.flatMap(({ name }) => this.#fileLayers('group_vars', name))
    const layers = [...groups.flatMap((group) => group.layers), ...inFiles]
    const membership = { key, groups: new Set(groups.map(({ name }) => name)), layers }
    this.#memberships.set(key, membership)
    return membership
  }

  /** A host's own variables, weakest first. They beat those of its groups. */
  ownLayers(host: HostNode): readonly Value[] {
    const inFiles = this.#fileLayers('host_vars', host.name)
    return inFiles.length ? [...host.layers, ...inFiles] : host.layers
  }
}
