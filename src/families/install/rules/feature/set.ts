import { FEATURE_SETS } from '../../../../model/facts/features.ts'
import { choiceOf, removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { lazyTable } from '../../../../model/table/lazy-table.ts'
import { choicesByRelease } from '../../../../model/table/row.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

const OKD_SET = 'OKD'

const checkName = lazyTable(wholeConfig, () => [
  {
    at: 'featureSet',
    oneOfByRelease: choicesByRelease(Object.entries(FEATURE_SETS).filter(([name]) => name !== OKD_SET)),
    aliases: { techpreview: 'TechPreviewNoUpgrade', devpreview: 'DevPreviewNoUpgrade', custom: 'CustomNoUpgrade' },
    offers: (field) => [...choiceOf(field, ['TechPreviewNoUpgrade']), removalOf(field)],
  },
])

export default {
  id: 'feature/set',
  severity: 'error',
  widens: 'names',
  check(cluster, context) {
    const featureSet = cluster.config.child('featureSet')
    if (featureSet.isUnset) return
    if (featureSet.text === OKD_SET && context.target.isRelease('4.22+')) {
      return context.report(featureSet, `${featureSet.label} is ${featureSet.shown}, which only OKD has.`, {
        consequence: 'Any other installer stops on this.',
        severity: 'warning',
        offers: [removalOf(featureSet)],
      })
    }
    const isRetired = featureSet.text === 'LatencySensitive' && context.target.isRelease('4.16+')
    if (!isRetired && featureSet.text?.toLowerCase() !== 'default') return checkName(cluster, context)
    context.report(featureSet, `${featureSet.label} is ${featureSet.shown}, which this release does not have.`, {
      consequence: INSTALLER_STOPS,
      help: 'Leave the key out to get the default set, which is the same.',
      fix: removalOf(featureSet),
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`featureSet` must be a feature set that the release has.',
  why:
    'The installer refuses any other name, and 4.17 to 4.19 crash on it. The default set has no name: leave the key ' +
    'out. `OKD` works from 4.22, but only with the installer of OKD, so it is a warning.',
  examples: [
    { wrong: 'featureSet: TechPreview', right: 'featureSet: TechPreviewNoUpgrade' },
    { wrong: 'featureSet: Default\nfips: false', right: 'fips: false' },
  ],
})
