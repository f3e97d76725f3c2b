import configRule from '../../rules/file/shiftlint/config.ts'
import { sourceOf, type Content } from '../../snapshot/snapshot.ts'
import { quote } from '../../support/quote.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'
import { CONFIG_PATH } from './config.ts'
import { readConfig } from './read.ts'

/** Names that someone may give the config by mistake. */
export const NEAR_NAMES = ['.shiftlint.yaml', '.shiftlintrc', 'shiftlint.yml', 'shiftlint.yaml']

/** A file with no leading dot may be another tool's job that runs shiftlint, so it must read as a config. */
export function misnamedConfigIn(contents: ReadonlyMap<string, Content>): Diagnostic | undefined {
  const file = Array.from(contents, ([path, content]) => sourceOf(path, content)).find(
    (each) => each.path.startsWith('.') || (each.text.trim() && !readConfig(each).diagnostics.length),
  )
  if (!file) return undefined
  return diagnosticAt(configRule, file.firstLine, `${quote(file.path)} is not read as the config.`, {
    severity: 'warning',
    consequence: 'None of its settings applies.',
    help: `Rename it to ${quote(CONFIG_PATH)}.`,
  })
}
