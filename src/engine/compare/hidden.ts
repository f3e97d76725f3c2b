import { compareReleases, type Release } from '../../formats/release.ts'
import type { Stated, StatedTarget } from '../../model/assumptions.ts'
import suppressionRule from '../../rules/file/shiftlint/suppression.ts'
import { groupBy } from '../../support/grouping.ts'
import type { Settings } from '../config/settings.ts'
import { Suppressions, type Suppression } from '../config/suppression.ts'
import { areRivals } from '../config/target.ts'
import { mainPathOf, selectionOf, unitsWith } from '../discover/selection.ts'
import { checkFleetChange } from '../fleet/fleet.ts'
import { Inspector, type Inspection } from '../inspect/inspector.ts'
import { rank } from '../judge/diagnostic.ts'
import type { Finding } from '../result.ts'
import { reportLosses } from './losses.ts'
import type { Sides } from './sides.ts'

/** The base's releases that the head lowers or drops. Raising one is no waiver, whatever the new release allows. */
function releasesGivenUp({ base, head }: Sides, path: string): Stated<Release>[] {
  const strongest = ({ releases }: StatedTarget, like: Release): Release | undefined =>
    releases.find(({ value }) => areRivals(value, like))?.value
  const [before, after] = [base.settings.targetOf(path), head.settings.targetOf(path)]
  return before.releases.filter(({ value }) => {
    const now = strongest(after, value)
    return value === strongest(before, value) && (!now || compareReleases(now, value) < 0)
  })
}

/** The main files of the clusters that the change has judged for an older release, or for another method. */
export function retargetedClusters(sides: Sides): Set<string> {
  const paths = sides.editedIn ? sides.head.concerned.map(mainPathOf) : []
  const { base, head } = sides
  const isRetargeted = (path: string): boolean =>
    releasesGivenUp(sides, path).length > 0 ||
    base.settings.targetOf(path).method?.value !== head.settings.targetOf(path).method?.value
  return new Set(paths.filter(isRetargeted))
}

function unwaivedSettings(sides: Sides): Settings {
  const { base, head, former } = sides
  return {
    ...former,
    config: head.settings.config,
    configFile: head.settings.configFile,
    targetOf: (path) => ({
      releases: [...releasesGivenUp(sides, path), ...head.settings.targetOf(path).releases],
      method: base.settings.targetOf(path).method,
    }),
  }
}

/** Judges the head once more, without what the change waives, and gives the errors and warnings that this adds. */
export async function hiddenFindings(
  sides: Sides,
  paths: readonly string[],
  comments: readonly Suppression[],
  [baseInspector, actual]: readonly [Inspector, Inspection],
): Promise<Finding[]> {
  const { head } = sides
  const settings = unwaivedSettings(sides)
  const selection = selectionOf(paths, settings)
  const inspector = new Inspector(head.survey, settings, selection, new Suppressions(comments))
  await inspector.inspect(sides.editedIn ? unitsWith(head.units, selection.covers) : head.concerned, undefined)
  const unwaived = { ...sides, head: { ...head, settings, selection } }
  await checkFleetChange(unwaived, baseInspector, inspector)
  await reportLosses(unwaived, baseInspector, inspector)

  const placeOf = ({ rule, file, line, column }: Finding): string => `${rule}:${line}:${column}:${file}`
  const shown = groupBy(actual.findings, ({ finding }) => placeOf(finding))
  const isShown = (finding: Finding): boolean =>
    shown.get(placeOf(finding))?.some((each) => rank(each.finding.severity) >= rank(finding.severity)) ?? false
  return (await inspector.finish()).findings
    .map(({ finding }) => finding)
    .filter((finding) => finding.severity !== 'notice' && finding.rule !== suppressionRule.id && !isShown(finding))
}
