import { maskSecrets } from '../../secrets/mask.ts'
import { groupBy } from '../../support/grouping.ts'
import { quote } from '../../support/quote.ts'
import type { Suppression } from '../config/suppression.ts'
import type { Inspection, Inspector } from '../inspect/inspector.ts'
import type { Waiver } from '../result.ts'
import { configWaivers, type Claimant } from './config-waivers.ts'
import { hiddenFindings, retargetedClusters } from './hidden.ts'
import type { Sides } from './sides.ts'

/** The suppression comments that are new, or silence something else than they did. */
function addedSuppressions(base: Inspection, head: Inspection, renamed: Sides['renamed']): Suppression[] {
  const keyOf = (path: string, { rule, reason, silenced }: Suppression): string =>
    [path, rule, reason, ...[...silenced].sort()].join('\n')
  const before = groupBy(base.suppressions, (each) => keyOf(renamed(each.place.file.path), each))
  return head.suppressions.filter((each) => !before.get(keyOf(each.place.file.path, each))?.pop())
}

function commentWaiver({ place: { file, start }, rule, reason, silencedLines }: Suppression): Claimant {
  const why = reason ? `: ${quote(maskSecrets(reason))}` : ' and gives no reason.'
  return {
    file: file.path,
    line: file.positionAt(start).line,
    description: `A comment silences ${quote(rule)}${why}`,
    mayHide: (finding) => finding.file === file.path && finding.rule === rule && silencedLines.has(finding.line),
  }
}

/** Edits that are waivers only if they turn out to hide something. */
function possibleWaivers(file: string, { clusters }: Inspection, retargeted: ReadonlySet<string>): Claimant[] {
  const lowered = clusters.filter(({ path }) => retargeted.has(path))
  const byRelease = Array.from(
    groupBy(lowered, ({ release }) => release),
    ([release, group]): Claimant => {
      const paths = new Set(group.map(({ path }) => path))
      const description = `The change of release or method has clusters judged for ${release || 'any release'}.`
      return { file, line: 1, description, mayHide: ({ cluster }) => paths.has(cluster) }
    },
  )
  return [...byRelease, { file, line: 1, description: 'The change edits the settings.', mayHide: () => true }]
}

/** What a change waives, each with the findings that it hides. A finding goes to the first that can account for it. */
export async function waiversOf(
  sides: Sides,
  paths: readonly string[],
  baseInspector: Inspector,
  [before, after]: readonly [Inspection, Inspection],
): Promise<Waiver[]> {
  const { former, head, editedIn, renamed } = sides
  const comments = addedSuppressions(before, after, renamed)
  const sure = [...comments.map(commentWaiver), ...(editedIn ? await configWaivers(former, head.settings) : [])]
  const retargeted = retargetedClusters(sides)
  if (!sure.length && !retargeted.size) return []

  const all = [...sure, ...(editedIn ? possibleWaivers(editedIn, after, retargeted) : [])]
  const hidden = await hiddenFindings(sides, paths, comments, [baseInspector, after])
  const byWaiver = groupBy(hidden, (finding) => all.findIndex(({ mayHide }) => mayHide(finding)))
  return all
    .map(({ file, line, description }, index) => ({ file, line, description, hides: byWaiver.get(index) ?? [] }))
    .filter(({ hides }, index) => index < sure.length || hides.length > 0)
}
