import { stringAt } from '../../../syntax/draft.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import type { InventoryHost } from './cluster.ts'
import type { GroupNode, HostNode } from './inventory.ts'
import { keyOf, nameOf } from './member.ts'
import type { Membership, Precedence } from './precedence.ts'

type VarsOf = (host: LazyHost, home: Value) => Field

/** A member's key as a value of its own, to report on. */
export function nameAt(member: Value, name = nameOf(member)): Field {
  const { start, end } = keyOf(member)
  return new Field(
    stringAt({ file: member.file, start, end, notation: undefined, key: undefined, parent: undefined }, name),
  )
}

function isGroupOfNodes({ name }: GroupNode): boolean {
  return name.endsWith('nodes')
}

/** Works out only what a rule asks for, since an inventory may have very many hosts. */
export class LazyHost implements InventoryHost {
  readonly name: string
  readonly groups: ReadonlySet<string>
  readonly membership: Membership
  readonly ownLayers: readonly Value[]
  readonly #node: HostNode
  readonly #varsOf: VarsOf

  constructor(node: HostNode, precedence: Precedence, varsOf: VarsOf) {
    this.name = node.name
    this.membership = precedence.membershipOf(node)
    this.groups = this.membership.groups
    this.ownLayers = precedence.ownLayers(node)
    this.#node = node
    this.#varsOf = varsOf
  }

  get at(): Field {
    return nameAt(this.#node.mentions[0]!, this.name)
  }

  get vars(): Field {
    const { mentions, groups } = this.#node
    // By custom, a host's variables stand on its line in `[nodes]`.
    return this.#varsOf(this, mentions[Math.max(0, groups.findIndex(isGroupOfNodes))]!)
  }
}
