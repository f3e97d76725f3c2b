import type { Method } from './target.ts'

/**
 * The lines that matter, indented as suits the source. A string is part of the rule's main file (`hosts` for a rule of
 * the ansible family, else `install-config.yaml`); a record names files. The tests complete them to a valid cluster.
 */
export type Snippet = string | Readonly<Record<string, string>>

export interface Example {
  /** By default, the newest release that the rule holds for. */
  readonly release?: string
  readonly method?: Method
  /** For a rule about changes: the files before the change. */
  readonly before?: Snippet
  readonly wrong: Snippet
  /** Where the finding has a fix, exactly what the fix makes of `wrong`. */
  readonly right: Snippet
}

/** A rule's documentation, which its file exports as `page`. Only the generator and the tests import it. */
export interface Page {
  /** One sentence that states what must hold. */
  readonly summary: string
  /** Why it matters, and its exceptions. */
  readonly why: string
  /** How a late failure looks in the install log. */
  readonly symptom?: string
  /** Addresses of public reports of the failure. */
  readonly reports?: readonly string[]
  readonly examples: readonly Example[]
}
