import { entriesOf } from '../../../../../formats/release.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { AWS_LATER_REGIONS_WITHOUT_AMI, awsRegionsWithoutAmi } from '../../../facts/regions.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { settingsIn } from '../../../load/machines.ts'

const hasMachines = (pool: Field): boolean => Boolean(pool.child('replicas').number)

export default {
  id: 'aws/ami',
  severity: 'error',
  releases: '4.6+',
  check(cluster, { target, report }) {
    if (cluster.platformName !== 'aws') return
    const region = cluster.config.get('platform.aws.region')
    const range = entriesOf(awsRegionsWithoutAmi()).find(([, names]) => names.includes(region.text ?? ''))?.[0]
    const isLater = AWS_LATER_REGIONS_WITHOUT_AMI.test(region.text ?? '')
    if (!range && !isLater) return
    const lacking = cluster.pools.filter((pool) => settingsIn(cluster, pool, 'aws').child('amiID').isUnset)
    const problem = `The region ${region.shown} has no published boot image.`
    if (range && lacking.length && target.isRelease(range)) {
      report(region, problem, { consequence: 'The installer stops unless every pool has an `amiID`.' })
    } else if (isLater && lacking.some(hasMachines)) {
      report(region, problem, {
        consequence: 'Unless your release has one, the installer wants an `amiID` for every pool with machines.',
        severity: 'warning',
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'In a region without a published boot image, every pool has an `amiID`.',
  why:
    'Red Hat publishes no image in the China and secret regions, nor in GovCloud before 4.10. Upload one, and name ' +
    'it in each pool or in `defaultMachinePlatform`. There even a pool with no replicas needs it.',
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
