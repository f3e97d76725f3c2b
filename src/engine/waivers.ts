import { formatRelease } from '../formats/release.ts'
import { groupBy } from '../support/grouping.ts'
import { quote } from '../support/quote.ts'
import type { Config } from './config/config.ts'
import type { Settings } from './config/settings.ts'
import type { Suppression } from './config/suppression.ts'
import type { Waiver } from './result.ts'

/** Each thing that a config says, with a word by which to find its line. */
function statementsOf({ sections, ignore, variables }: Config): Map<string, string> {
  return new Map([
    ...ignore.map((glob) => [`ignores ${quote(glob)}`, glob] as const),
    ...variables.map((glob) => [`takes ${quote(glob)} for the team's own variable`, glob] as const),
    ...sections.flatMap(({ paths, releases, method, rules }) => {
      const where = paths ? ` for ${paths.map(quote).join(', ')}` : ''
      return [
        ...releases.map(formatRelease).map((release) => [`sets release ${release}${where}`, release] as const),
        ...(method ? [[`sets method ${method}${where}`, method] as const] : []),
        ...Array.from(rules, ([id, level]) => [`sets ${quote(id)} to ${level}${where}`, id] as const),
      ]
    }),
  ])
}

export function configWaivers(base: Settings, head: Settings): Waiver[] {
  const file = head.configFile ?? base.configFile
  if (!file) return []
  const [before, after] = [statementsOf(base.config), statementsOf(head.config)]
  const added = [...after].filter(([statement]) => !before.has(statement))
  const removed = [...before.keys()].filter((statement) => !after.has(statement))
  return [
    ...added.map(([statement, word]) => ({
      file: file.path,
      line: file.positionAt(file.text.indexOf(word)).line,
      description: `The config now ${statement}.`,
    })),
    ...removed.map((statement) => ({ file: file.path, line: 1, description: `The config no longer ${statement}.` })),
  ]
}

/** The suppression comments that the head has beyond those of the base. `renamed` gives a base path's new name. */
export function addedSuppressions(
  base: readonly Suppression[],
  head: readonly Suppression[],
  renamed: (path: string) => string,
): Waiver[] {
  const before = groupBy(base, ({ place, rule, reason }) => `${renamed(place.file.path)}\n${rule}\n${reason}`)
  return head
    .filter(({ place, rule, reason }) => !before.get(`${place.file.path}\n${rule}\n${reason}`)?.pop())
    .map(({ place: { file, start }, rule, reason }) => ({
      file: file.path,
      line: file.positionAt(start).line,
      description: `A comment silences ${quote(rule)}${reason ? `: ${quote(reason)}` : ' and gives no reason.'}`,
    }))
}
