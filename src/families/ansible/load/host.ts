import { stringAt } from '../../../syntax/draft.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import type { InventoryHost } from './cluster.ts'
import type { HostNode } from './inventory.ts'
import { keyOf, nameOf } from './member.ts'
import type { Precedence } from './precedence.ts'

type VarsOf = (node: HostNode, home: Value) => Field

/** A member's key as a value of its own, to report on. */
export function nameAt(member: Value, name = nameOf(member)): Field {
  const { start, end } = keyOf(member)
  return new Field(
    stringAt({ file: member.file, start, end, notation: undefined, key: undefined, parent: undefined }, name),
  )
}

/** Works out only what a rule asks for, since an inventory may have very many hosts. */
export class LazyHost implements InventoryHost {
  readonly name: string
  readonly groups: ReadonlySet<string>
  readonly #node: HostNode
  readonly #precedence: Precedence
  readonly #varsOf: VarsOf

  constructor(node: HostNode, precedence: Precedence, varsOf: VarsOf) {
    this.name = node.name
    this.groups = precedence.membershipOf(node).groups
    this.#node = node
    this.#precedence = precedence
    this.#varsOf = varsOf
  }

  get at(): Field {
    return nameAt(this.#node.mentions[0]!, this.name)
  }

  get vars(): Field {
    const { mentions, groups } = this.#node
    // By custom, a host's variables stand on its line in `[nodes]`.
    return this.#varsOf(this.#node, mentions[groups.findIndex(({ name }) => name.endsWith('nodes'))] ?? mentions[0]!)
  }

  get ownVars(): Field[] {
    return this.#precedence.ownLayers(this.#node).map((layer) => new Field(layer))
  }
}
