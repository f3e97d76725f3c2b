import { formatRelease } from '../../formats/release.ts'
import { maskSecrets } from '../../secrets/mask.ts'
import { groupBy } from '../../support/grouping.ts'
import { quote } from '../../support/quote.ts'
import type { Config } from '../config/config.ts'
import type { Settings } from '../config/settings.ts'
import type { Suppression } from '../config/suppression.ts'
import type { Waiver } from '../result.ts'

/** Each thing that a config says, with a word by which to find its line. */
function statementsOf({ sections, ignore, variables }: Config): Map<string, string> {
  const statements = [
    ...ignore.map((glob) => [`ignores ${quote(glob)}`, glob] as const),
    ...variables.map((glob) => [`takes ${quote(glob)} for the team's own variable`, glob] as const),
    ...sections.flatMap(({ paths, release: releases, method, rules }) => {
      const where = paths ? ` for ${paths.map(quote).join(', ')}` : ''
      return [
        ...releases.map(formatRelease).map((release) => [`sets release ${release}${where}`, release] as const),
        ...(method ? [[`sets method ${method}${where}`, method] as const] : []),
        ...Array.from(rules, ([id, level]) => [`sets ${quote(id)} to ${level}${where}`, id] as const),
      ]
    }),
  ]
  // Of a statement that is made twice, the later place counts.
  return new Map([...new Map(statements.toReversed())].toReversed())
}

/** Whether a later entry can undo an earlier one. */
function hasOrder({ sections, ignore, variables }: Config): boolean {
  return sections.length > 2 || [...ignore, ...variables].some((glob) => glob.startsWith('!'))
}

export function configWaivers(base: Settings, head: Settings): Waiver[] {
  const file = head.configFile ?? base.configFile
  if (!file) return []
  const [before, after] = [statementsOf(base.config), statementsOf(head.config)]
  const added = [...after].filter(([statement]) => !before.has(statement))
  const removed = [...before.keys()].filter((statement) => !after.has(statement))
  const kept = [...after.keys()].filter((statement) => before.has(statement))
  const isReordered =
    hasOrder(head.config) && kept.join() !== [...before.keys()].filter((each) => after.has(each)).join()
  const reordering = {
    file: file.path,
    line: 1,
    description: 'The config changes the order of its entries, of which the last wins.',
  }
  return [
    ...(isReordered ? [reordering] : []),
    ...added.map(([statement, word]) => ({
      file: file.path,
      line: file.positionAt(file.text.indexOf(word)).line,
      description: `The config now ${statement}.`,
    })),
    ...removed.map((statement) => ({ file: file.path, line: 1, description: `The config no longer ${statement}.` })),
  ]
}

/** The suppression comments that are new, or silence something else than they did. `renamed` gives a base path's new name. */
export function addedSuppressions(
  base: readonly Suppression[],
  head: readonly Suppression[],
  renamed: (path: string) => string,
): Waiver[] {
  const keyOf = (path: string, { rule, reason, silenced }: Suppression): string =>
    [path, rule, reason, ...[...silenced].sort()].join('\n')
  const before = groupBy(base, (each) => keyOf(renamed(each.place.file.path), each))
  return head
    .filter((each) => !before.get(keyOf(each.place.file.path, each))?.pop())
    .map(({ place: { file, start }, rule, reason }) => ({
      file: file.path,
      line: file.positionAt(start).line,
      description: `A comment silences ${quote(rule)}${reason ? `: ${quote(maskSecrets(reason))}` : ' and gives no reason.'}`,
    }))
}
