import { entriesOf } from '../../../../../formats/release.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { awsRegionsWithoutAmi } from '../../../facts/regions.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf } from '../../../scopes.ts'

export default {
  id: 'aws/ami',
  severity: 'error',
  releases: '4.6+',
  check(cluster, { target, report }) {
    const region = cluster.config.get('platform.aws.region')
    const range = entriesOf(awsRegionsWithoutAmi()).find(([, names]) => names.includes(region.text ?? ''))?.[0]
    if (!range) return
    const lacksImage = effectiveSettingsOf('aws')(cluster).some((settings) => settings.child('amiID').isUnset)
    if (!lacksImage || !target.isRelease(range)) return
    report(region, `The region ${region.shown} has no published boot image.`, {
      consequence: 'The installer stops unless every pool has an `amiID`.',
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'In a region without a published boot image, every pool has an `amiID`.',
  why:
    'Red Hat publishes no image in the China and secret regions, nor in GovCloud before 4.10. Upload one, and name ' +
    'it in each pool or in `defaultMachinePlatform`.',
  examples: [
    mutate(
      `
        platform:
          aws:
            region: cn-north-1
            defaultMachinePlatform:
              amiID: ami-0a1b2c3d`,
      `
            defaultMachinePlatform:
              amiID: ami-0a1b2c3d`,
      '',
    ),
  ],
})
