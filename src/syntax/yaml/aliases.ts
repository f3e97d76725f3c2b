import { LIMITS, TOO_DEEP, TOO_MANY_ALIASED } from '../../support/limits.ts'
import type { Budget } from './budget.ts'
import type { YamlNode } from './nodes.ts'

export interface AliasFault {
  readonly alias: YamlNode
  /** The limit that it passes. Without one, no anchor of its name comes before it. */
  readonly limit?: string
}

/** A key is a value too, to an alias that it is or that names it. */
export function isValueToo({ kind, anchor }: YamlNode): boolean {
  return anchor !== undefined || (kind !== 'plain' && kind !== 'string')
}

/** The first alias of a document that cannot be followed, found before any value is built. */
export function aliasFaultIn(root: YamlNode, budget: Budget): AliasFault | undefined {
  const anchors = new Map<string, { size: number; height: number }>()
  let fault: AliasFault | undefined
  let size = 0

  function follow(alias: YamlNode, name: string, depth: number): number {
    const anchor = anchors.get(name)
    if (!anchor) {
      fault = { alias }
      return 0
    }
    size += anchor.size
    budget.aliasedValues -= anchor.size
    if (depth + anchor.height > LIMITS.nesting) fault = { alias, limit: TOO_DEEP }
    else if (budget.aliasedValues < 0) fault = { alias, limit: TOO_MANY_ALIASED }
    return anchor.height
  }

  /** How many levels lie below a node. */
  function heightOf(node: YamlNode | undefined, depth: number): number {
    if (!node || fault) return -1
    const sizeBefore = size++
    let height = node.kind === 'alias' ? follow(node, node.text, depth) : 0
    if (node.kind === 'list') for (const item of node.items) height = Math.max(height, 1 + heightOf(item, depth + 1))
    if (node.kind === 'map') {
      for (const { key, value } of node.items) {
        if (isValueToo(key)) height = Math.max(height, 1 + heightOf(key, depth + 1))
        height = Math.max(height, 1 + heightOf(value, depth + 1))
      }
    }
    if (node.anchor) anchors.set(node.anchor, { size: size - sizeBefore, height })
    return height
  }

  heightOf(root, 0)
  return fault
}
