import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'

/** The installer has no checks for these, and so does not notice them beside the platform that it picks. */
const OVERLOOKED = ['none', 'external']

export default {
  id: 'platform/several',
  severity: 'error',
  check({ config, platform, platformName }, { report }) {
    if (!platform.isPresent) return
    for (const other of config.all('platform.*')) {
      if (other.step === platformName || !other.isPresent) continue
      const isOverlooked = OVERLOOKED.includes(String(other.step)) || [platformName, other.step].includes('powervc')
      report(other, `${other.label} is a second platform beside ${platform.label}.`, {
        consequence: isOverlooked ? `The installer uses ${platform.label}.` : INSTALLER_STOPS,
        severity: isOverlooked ? 'warning' : 'error',
        related: { 'the other platform': platform },
        fix: isOverlooked && other.count === 0 ? removalOf(other) : undefined,
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The config must name only one platform.',
  why:
    'The installer refuses a second platform. It overlooks `none` and `external` beside a platform that it prefers, ' +
    'and any platform beside PowerVC; those get a warning.',
  examples: [
    {
      wrong: 'platform:\n  aws:\n    region: eu-west-1\n  none: {}',
      right: 'platform:\n  aws:\n    region: eu-west-1',
    },
  ],
})
