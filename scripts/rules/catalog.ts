import { resolve } from 'node:path'
import type { Page } from '../../src/model/page.ts'
import type { RuleHeader } from '../../src/model/rule.ts'
import { ruleFiles, type RuleFile } from './files.ts'

export interface DocumentedRule extends RuleHeader, Page {
  readonly file: RuleFile
}

/** Every rule with its page. */
export function allRules(): Promise<DocumentedRule[]> {
  return Promise.all(
    ruleFiles().map(async (file) => {
      const exported = (await import(resolve(file.path))) as { default: RuleHeader; page: () => Page }
      return { ...exported.default, ...exported.page(), file }
    }),
  )
}
