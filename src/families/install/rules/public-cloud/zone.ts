import { patternFormat } from '../../../../formats/format.ts'
import type { ReleaseRange } from '../../../../formats/release.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { ByPlatform } from '../../facts/platforms.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { machineSettingsOf } from '../../scopes.ts'
import { onMachines } from './sample.ts'

const REFUSED_IN: ByPlatform<ReleaseRange> = { aws: '4.1+', gcp: '4.5+', ibmcloud: '4.10+' }

const checkRegionPrefix: Check<InstallCluster> = (cluster, { target, report }) => {
  const { platformName, platform } = cluster
  const region = platform.child('region')
  const refusedIn = platformName && REFUSED_IN[platformName]
  if (!refusedIn || region.text === undefined) return
  for (const settings of machineSettingsOf(platformName)(cluster)) {
    for (const zone of settings.all('zones.*')) {
      if (zone.isUnknown || zone.text?.startsWith(region.text)) continue
      const isRefused = target.isRelease(refusedIn)
      report(zone, `The zone ${zone.shown} is not in the region ${region.shown}.`, {
        consequence: 'No machine can be made there.',
        help: "Its name must start with the region's.",
        related: { 'the region': region },
        severity: isRefused ? 'error' : 'warning',
      })
    }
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
