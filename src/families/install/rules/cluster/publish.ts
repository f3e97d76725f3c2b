import type { ReleaseRange } from '../../../../formats/release.ts'
import type { Page } from '../../../../model/page.ts'
import type { ByPlatform, Platform } from '../../../../model/platform.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Target } from '../../../../model/target.ts'
import { quote } from '../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

/** The releases that refuse `Internal`, where they are not all from 4.8. */
const INTERNAL_REFUSED: ByPlatform<ReleaseRange> = { ibmcloud: '4.9-4.11', powervs: '4.11' }
const INTERNAL_ALLOWED: readonly Platform[] = ['alibabacloud', 'aws', 'azure', 'gcp']

function isRefusedOn(platform: Platform, strategy: string | undefined, target: Target): boolean {
  if (strategy === 'Mixed') return platform !== 'azure' && target.isRelease('4.15+')
  if (strategy !== 'Internal' || INTERNAL_ALLOWED.includes(platform)) return false
  return target.isRelease(INTERNAL_REFUSED[platform] ?? '4.8+')
}

const checkPlatform: Check<InstallCluster> = ({ config, platformName }, { report, target }) => {
  const publish = config.child('publish')
  if (!platformName || !isRefusedOn(platformName, publish.text, target)) return
  report(publish, `${publish.label} is ${publish.shown}, which platform ${quote(platformName)} lacks.`, {
    consequence: INSTALLER_STOPS,
  })
}

export default {
  id: 'cluster/publish',
  severity: 'error',
  widens: 'support',
  check: allOf(
    checkPlatform,
    table(wholeConfig, [
      {
        at: 'publish',
        oneOfByRelease: { '4.1+': ['External', 'Internal'], '4.15+': ['Mixed'] },
        aliases: { private: 'Internal', public: 'External' },
      },
      { at: 'publish', when: { publish: 'Mixed' }, needs: 'operatorPublishingStrategy', releases: '4.15+' },
      { at: 'operatorPublishingStrategy', when: { publish: ['External', 'Internal'] }, forbidden: true },
      { at: 'operatorPublishingStrategy.*', oneOf: ['External', 'Internal'] },
      {
        at: 'operatorPublishingStrategy.ingress',
        when: { 'operatorPublishingStrategy.apiserver': 'Internal' },
        noneOf: ['Internal'],
        consequence: INSTALLER_STOPS,
        help: 'To make both internal, use `publish: Internal`.',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`publish` must be a strategy that the platform has.',
  why:
    '`Internal` exists only on the public clouds. `Mixed` exists only on Azure, where `operatorPublishingStrategy` ' +
    'says which of the API and ingress is internal.',
  examples: [
    { wrong: 'publish: external', right: 'publish: External' },
    { wrong: 'platform:\n  none: {}\npublish: Internal', right: 'platform:\n  none: {}\npublish: External' },
  ],
})
