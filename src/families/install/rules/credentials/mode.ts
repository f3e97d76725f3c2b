import type { ByRelease } from '../../../../formats/release.ts'
import { removalOf, setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { ByPlatform, Platform } from '../../../../model/platform.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { nearestChoice } from '../../../../support/nearest.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'

const ALL = ['Mint', 'Passthrough', 'Manual']
/** Short-lived credentials have no mode of their own. */
const SHORT_LIVED = /^(?:sts|wif|workload.?identity)$/i
const ONLY_MANUAL = { '4.1+': ['Manual'] }

const MODES: ByPlatform<ByRelease<string[]>> = {
  alibabacloud: ONLY_MANUAL,
  aws: { '4.1+': ALL },
  azure: { '4.1-4.6': ['Mint', 'Passthrough'], '4.7-4.8': ALL, '4.9+': ['Passthrough', 'Manual'] },
  gcp: { '4.1-4.6': ['Mint', 'Passthrough'], '4.7+': ALL },
  ibmcloud: ONLY_MANUAL,
  nutanix: ONLY_MANUAL,
  openstack: { '4.21+': ['Passthrough'] },
  powervc: { '4.21+': ['Passthrough'] },
  powervs: ONLY_MANUAL,
}

function modesOf({ platform }: InstallCluster, name: Platform, target: Target): string[] {
  const isAzureStack = platform.child('cloudName').text === 'AzureStackCloud' && target.isRelease('4.9+')
  return isAzureStack ? ['Manual'] : (target.pick(MODES[name] ?? {}) ?? [])
}

export default {
  id: 'credentials/mode',
  severity: 'error',
  widens: 'support',
  check(cluster, { report, target }) {
    const mode = cluster.config.child('credentialsMode')
    if (!mode.isWritten || mode.text === undefined || !cluster.platformName) return
    const modes = modesOf(cluster, cluster.platformName, target)
    if (modes.includes(mode.text)) return
    const meant = modes.length === 1 ? modes[0] : nearestChoice(mode.text.replace(SHORT_LIVED, 'Manual'), modes)
    const allowed = modes.length ? `must be ${quoteAll(modes)}` : 'cannot be set'
    const problem = `${mode.label} is ${mode.shown}, but ${allowed} on platform ${quote(cluster.platformName)}.`
    const removal = modes.length ? undefined : removalOf(mode)
    report(mode, problem, { consequence: INSTALLER_STOPS, fix: meant ? setTo(mode, meant) : removal })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`credentialsMode` must be a mode that the platform has.',
  why:
    'AWS and GCP have all three modes, and Azure has had no `Mint` since 4.9. The other clouds have one mode, and ' +
    'platforms without cloud credentials refuse the key.',
  examples: [
    {
      wrong: 'platform:\n  aws:\n    region: eu-west-1\ncredentialsMode: manual',
      right: 'platform:\n  aws:\n    region: eu-west-1\ncredentialsMode: Manual',
    },
    { wrong: 'credentialsMode: Manual\nplatform:\n  none: {}', right: 'platform:\n  none: {}' },
  ],
})
