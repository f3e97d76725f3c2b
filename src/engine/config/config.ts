import type { Release } from '../../formats/release.ts'
import { RULE_IDS } from '../../model/rule-ids.ts'
import { SEVERITIES } from '../../model/rule.ts'
import type { Method } from '../../model/target.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'

export const CONFIG_PATH = '.shiftlint.yml'
export const RULE_LEVELS = [...SEVERITIES, 'off'] as const
export type RuleLevel = (typeof RULE_LEVELS)[number]

/** The top of the file, or one of its `overrides`. */
export interface Section {
  /** Absent at the top, which holds for every path. */
  readonly paths?: readonly string[]
  readonly releases: readonly Release[]
  readonly method: Method | undefined
  /** By rule id, or by `area/*`. */
  readonly rules: ReadonlyMap<string, RuleLevel>
}

export interface Config {
  readonly sections: readonly Section[]
  readonly ignore: readonly string[]
  readonly variables: readonly string[]
  /** Its mistakes. The rest of the file still counts. */
  readonly diagnostics: readonly Diagnostic[]
}

export const NO_CONFIG: Config = { sections: [], ignore: [], variables: [], diagnostics: [] }

/** What stands for all the rules of a rule's area. */
export function areaSelectorOf(id: string): string {
  return id.replace(/\/.*/s, '/*')
}

/** What `rules` may name. */
export const SELECTORS: readonly string[] = [...new Set(RULE_IDS.map(areaSelectorOf)), ...RULE_IDS]
