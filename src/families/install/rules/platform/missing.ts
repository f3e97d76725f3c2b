import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'

export default {
  id: 'platform/missing',
  severity: 'error',
  check({ config }, { report }) {
    const platforms = config.child('platform')
    if (platforms.count !== 0) return
    const blank = platforms.value?.kind === 'map' ? platforms.value.members[0] : undefined
    if (!blank?.key) {
      report(platforms, '`platform` must name one platform, such as `aws` or `none`.', {
        consequence: INSTALLER_STOPS,
      })
      return
    }
    const section = new Field(blank, platforms, blank.key.name)
    report(section, `${section.label} has no value, so the file names no platform.`, {
      consequence: INSTALLER_STOPS,
      fix: fix(`Write ${quote(`${section.name}: {}`)}`, set(section, {})),
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The config must name a platform.',
  why: 'A key with no value counts as absent, so `none:` alone names no platform. It needs `none: {}`.',
  examples: [{ wrong: 'platform:\n  none:', right: 'platform:\n  none: {}' }],
})
