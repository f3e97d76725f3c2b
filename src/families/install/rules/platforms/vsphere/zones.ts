import type { Format } from '../../../../../formats/format.ts'
import { DNS_SUBDOMAIN } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { checkReference } from '../../../../../model/references.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { domainNamesOf } from '../../../failure-domains.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { poolSettingsOf } from './common/scopes.ts'
import { vspherePool } from './sample.ts'

const ZONE_NAME: Format = {
  expected: 'a lower-case DNS name that starts with a letter',
  test: (text) => /^[a-z]/.test(text) && DNS_SUBDOMAIN.test(text),
}

const checkDefined: Check<InstallCluster> = (cluster, context) => {
  const { platform, platformName } = cluster
  if (platformName !== 'vsphere') return
  const definitions = domainNamesOf(platform)
  for (const zone of poolSettingsOf(cluster).flatMap((settings) => settings.all('zones.*'))) {
    checkReference(zone, definitions, context)
  }
  for (const zone of platform.all('defaultMachinePlatform.zones.*')) {
    checkReference(zone, { ...definitions, severity: 'warning' }, context)
  }
}

export default {
  id: 'vsphere/zones',
  severity: 'error',
  releases: '4.12+',
  check: allOf(
    checkDefined,
    table(poolSettingsOf, [
      { at: 'zones.*', required: true, maxLength: 54, format: ZONE_NAME },
      { at: 'zones.*', unique: true, refusedIn: '4.15+' },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A pool's `zones` are names of failure domains.",
  why: 'Despite the key, the entries match the `name` of a failure domain, not its `zone`.',
  examples: [mutate(vspherePool('zones: [east-a]'), '[east-a]', '[a]')],
})
