import type { YAMLError } from 'yaml'
import type { Span } from '../source.ts'

interface Written extends Span {
  readonly anchor: string | undefined
  readonly tag: string | undefined
}

export interface ScalarNode extends Written {
  readonly kind: 'plain' | 'string' | 'alias'
  /** Without quotes and escapes. For an alias, the anchor's name. */
  readonly text: string
}

export interface Pair {
  readonly key: YamlNode
  /** A key without a colon, as in `{ a }`, has none. */
  readonly value: YamlNode | undefined
}

interface CollectionNode<Kind, Item> extends Written {
  readonly kind: Kind
  /** It is written in brackets. The `end` of any other may take in the comments that follow it. */
  readonly isFlow: boolean
  readonly items: readonly Item[]
}

/** What either parser makes of a value. Offsets count from the start of the parsed text. */
export type YamlNode = ScalarNode | CollectionNode<'map', Pair> | CollectionNode<'list', YamlNode>

export type YamlError = YAMLError

export interface YamlDocument extends Span {
  readonly contents: YamlNode | undefined
  readonly error: YamlError | undefined
}

/** The documents of a text, and how many tokens they hold. */
export interface Documents {
  readonly documents: YamlDocument[]
  readonly tokens: number
}

/** The limit that a text passes, and where. */
export interface Refusal {
  readonly refusal: string
  readonly offset: number
}
