import type { ReleaseRange } from '../../../../formats/release.ts'
import { mutate } from '../../../../model/example.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { ByPlatform, Platform } from '../../../../model/platform.ts'
import { fix, type Fix, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { remove } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { onCloud } from '../platforms/public-cloud/sample.ts'

/** The releases that do not look at a platform's pool settings. */
const IGNORED_IN: ByPlatform<ReleaseRange> = {
  alibabacloud: '4.1+',
  nutanix: '4.1+',
  powervc: '4.1+',
  gcp: '4.1-4.4',
  vsphere: '4.1-4.4',
  openstack: '4.6-4.8',
}

/** Settings may be worth carrying over, unless there are none or the platform has no machines to set. */
function sureRemovalOf(settings: Field, platform: Platform): Fix | undefined {
  if (settings.count === 0) return fix(`Remove the empty ${settings.label}`, remove(settings))
  return platform === 'none' || platform === 'external' ? removalOf(settings) : undefined
}

export default {
  id: 'pools/other-platform',
  severity: 'error',
  check({ pools, platformName }, { target, report }) {
    if (platformName === undefined) return
    for (const settings of pools.flatMap((pool) => pool.all('platform.*'))) {
      const name = settings.step as Platform
      const isOwn = name === platformName || (name === 'openstack' && platformName === 'powervc')
      if (isOwn || !settings.isWritten || !settings.isPresent) continue
      const ignoredIn = IGNORED_IN[name]
      const isIgnored = ignoredIn !== undefined && target.isRelease(ignoredIn)
      report(
        settings,
        `This pool has settings for ${settings.label}, but the cluster's platform is ${quote(platformName)}.`,
        {
          consequence: isIgnored ? 'The installer ignores them.' : INSTALLER_STOPS,
          severity: isIgnored ? 'warning' : 'error',
          onKey: true,
          fix: sureRemovalOf(settings, platformName),
          offers: [removalOf(settings)],
        },
      )
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A pool holds settings only for the platform of the cluster.',
  why:
    'Settings for another platform are usually left over from a copied file. The installer refuses most of them and ' +
    'ignores the rest. PowerVC takes `openstack` settings too.',
  examples: [
    mutate(
      `
        compute:
        - name: worker
          platform:
            aws: {}${onCloud('aws')}`,
      `
            aws: {}`,
      `
            aws: {}
            gcp: {}`,
    ),
  ],
})
