import { patternFormat } from '../../../../../formats/format.ts'
import type { ReleaseRange } from '../../../../../formats/release.ts'
import { mutate } from '../../../../../model/example.ts'
import { choiceOf } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import type { ByPlatform } from '../../../../../model/platform.ts'
import { allOf, fix, type Check, type Fix, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { set } from '../../../../../syntax/change.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from './sample.ts'

const REFUSED_IN: ByPlatform<ReleaseRange> = { aws: '4.1+', gcp: '4.5+', ibmcloud: '4.10+' }

/** What follows the region in a zone's name: `a`, `-a` or `-1`. */
const ZONE_SUFFIX = /(?<=\d)-?[a-z]$|(?<=^[a-z]+-[a-z]+)-\d$/

/** Either the zones or the region may be what the author forgot to change. */
function offersFor(strays: readonly Field[], region: Field): Fix[] {
  const suffixOf = ({ text = '' }: Field): string | undefined => ZONE_SUFFIX.exec(text)?.[0]
  if (!strays.length || !strays.every(suffixOf)) return []
  const regions = new Set(strays.map(({ text = '' }) => text.replace(ZONE_SUFFIX, '')))
  const moved = strays.map((zone) => set(zone, `${region.text}${suffixOf(zone)}`))
  return [
    fix(`Use the zones of ${region.shown}`, ...moved),
    ...(regions.size === 1 ? choiceOf(region, [...regions]) : []),
  ]
}

const checkRegionPrefix: Check<InstallCluster> = (cluster, { target, report }) => {
  const { platformName, platform } = cluster
  const region = platform.child('region')
  const refusedIn = platformName && REFUSED_IN[platformName]
  if (!refusedIn || region.text === undefined) return
  const prefix = region.text
  const strays = machineSettingsOf(platformName)(cluster)
    .flatMap((settings) => settings.all('zones.*'))
    .filter((zone) => !zone.isUnknown && !zone.text?.startsWith(prefix))
  const offers = offersFor(strays, region)
  for (const zone of strays) {
    report(zone, `The zone ${zone.shown} is not in the region ${region.shown}.`, {
      consequence: 'No machine can be made there.',
      help: "Its name must start with the region's.",
      related: { 'the region': region },
      severity: target.isRelease(refusedIn) ? 'error' : 'warning',
      offers,
    })
  }
}

export default {
  id: 'public-cloud/zone',
  severity: 'error',
  check: allOf(
    checkRegionPrefix,
    table(machineSettingsOf('azure'), [
      {
        at: 'zones.*',
        format: patternFormat(/^\d$/, 'the number of a zone, such as `"1"`'),
        severity: 'warning',
        consequence: 'Azure will not create the machines.',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A pool's zones lie in the cluster's region.",
  why: "On AWS, GCP and IBM Cloud a zone's name starts with that of its region. On Azure a zone is a bare number.",
  examples: [mutate(onMachines('aws', 'zones: [us-east-1a, us-east-1b]'), 'us-east-1b', 'us-east-2b')],
})
