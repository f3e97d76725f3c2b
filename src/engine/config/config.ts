import { RULE_IDS } from '../../model/rule-ids.ts'
import { SEVERITIES } from '../../model/rule.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import type { ConfigValues, SectionValues } from './keys.ts'

export const CONFIG_PATH = '.shiftlint.yml'
export const RULE_LEVELS = [...SEVERITIES, 'off'] as const
export type RuleLevel = (typeof RULE_LEVELS)[number]

/** The top of the file, or one of its `overrides`. */
export interface Section extends SectionValues {
  /** Absent at the top, which holds for every path. */
  readonly paths?: readonly string[]
}

export interface Config extends ConfigValues {
  /** The top, then the overrides. */
  readonly sections: readonly Section[]
  /** Its mistakes. The rest of the file still counts. */
  readonly diagnostics: readonly Diagnostic[]
}

/** What stands for all the rules of a rule's area. */
export function areaSelectorOf(id: string): string {
  return `${id.slice(0, id.indexOf('/'))}/*`
}

/** What `rules` may name. */
export const SELECTORS: readonly string[] = [...new Set(RULE_IDS.map(areaSelectorOf)), ...RULE_IDS]
