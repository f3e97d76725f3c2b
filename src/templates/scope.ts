import type { Place } from '../syntax/source.ts'
import type { Value } from '../syntax/value.ts'
import type { Trust } from './provenance.ts'
import type { Tree } from './tree.ts'

export interface Definition {
  readonly value: Value
  readonly trust: Trust
}

/** Names that are looked up only when a template asks. */
export interface Members {
  /** Nothing means that the name is known to have no definition. */
  readonly lookup: (name: string) => Binding | undefined
  /** All the names. Without it, a loop over the members is unknown. */
  readonly names?: () => Iterable<string>
}

export type Binding =
  | Definition
  /** A map that no one file holds, such as `groups` or merged Helm values. */
  | { readonly members: Members }
  /** A map whose templates see its own names instead of the caller's: one host of `hostvars`. */
  | { readonly scope: Scope }
  | 'unknown'

/** Jinja's variables, or the members of the dot that a Go template starts with. */
export interface Scope extends Members {
  /** The file of a Jinja `include` or `import`, or a Go `define` of another file. Nothing makes it unknown. */
  readonly include?: (name: string, from: Place) => Tree | undefined
}

export const NOTHING_KNOWN: Scope = { lookup: () => 'unknown' }
