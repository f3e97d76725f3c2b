import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { repeatsOldValue } from '../../load/succession.ts'

export default {
  id: 'key/conflict',
  severity: 'error',
  check({ conversions }, { report, target }) {
    for (const conversion of conversions) {
      const { old, successor, deprecation } = conversion
      if (!deprecation.refusesBoth || !old.isSet || !successor.isSet) continue
      const isRepeated = repeatsOldValue(conversion)
      const isAlways = deprecation.refusesBoth === 'always'
      if (!(isAlways || isRepeated === false) || !target.isRelease(deprecation.releases)) continue
      const clash = isAlways ? 'cannot be set together with' : `is ${old.shown}, which disagrees with`
      const problem = `${old.label} ${clash} ${quote(deprecation.successor)}, the key that replaces it.`
      report(old, problem, {
        consequence: INSTALLER_STOPS,
        help: 'Keep only the new key.',
        onKey: isAlways,
        related: { 'the new key': successor },
        fix: isRepeated ? removalOf(old) : undefined,
        offers: [removalOf(old)],
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A deprecated key must not contradict the key that replaces it.',
  why:
    'The installer refuses some pairs of an old and a new key outright, such as `subnets` with `vpc.subnets`, and ' +
    'others where the new key lacks the old value, such as `apiVIP` with `apiVIPs`.',
  examples: [
    {
      wrong: `
        platform:
          aws:
            region: eu-west-1
            subnets: [subnet-0fa1b2c3d4e5f6a7b]
            vpc:
              subnets:
              - id: subnet-0fa1b2c3d4e5f6a7b`,
      right: `
        platform:
          aws:
            region: eu-west-1
            vpc:
              subnets:
              - id: subnet-0fa1b2c3d4e5f6a7b`,
    },
  ],
})
