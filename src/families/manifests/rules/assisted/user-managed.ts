import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, fix, type Context, type Rule } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { remove } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { VIP_KEYS } from '../../plan/settings.ts'
import { isAssisted, nodeCountsOf } from '../../plan/site.ts'
import { contextFor, forObjects, SERVICE_REFUSES, specTable } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'

const SINGLE_NODE = { 'provisionRequirements.controlPlaneAgents': 1 } as const
const at = 'networking.userManagedNetworking'

const checkInstall = specTable('', [
  { at, noneOf: ['false'], ignoreCase: true, when: SINGLE_NODE, fixTo: true, ...SERVICE_REFUSES },
  { at, noneOf: ['false'], ignoreCase: true, when: { platformType: ['None', 'External'] }, ...SERVICE_REFUSES },
  { at, noneOf: ['true'], ignoreCase: true, when: { platformType: ['BareMetal', 'Nutanix'] }, ...SERVICE_REFUSES },
])

function isSingleNode(cluster: ManifestCluster): boolean {
  const { form, settings } = cluster
  const asked = settings.get('provisionRequirements.controlPlaneAgents')
  return (form === 'site' ? nodeCountsOf(cluster)?.master : asked.number) === 1
}

/** Why the cluster does not run its own load balancer, in words, with the setting that says so. */
function causeIn(cluster: ManifestCluster): [why: string, setting?: Field] | undefined {
  const [stated, platform] = [cluster.settings.get(at), cluster.settings.child('platformType')]
  if (isSingleNode(cluster)) return ['a single node']
  if (stated.flag) return ['user-managed networking', stated]
  return platform.text === 'None' || platform.text === 'External'
    ? [`the platform ${platform.shown}`, platform]
    : undefined
}

function checkCluster(cluster: ManifestCluster, context: Context): void {
  const { form, main, settings } = cluster
  if (form !== 'assisted' && !(form === 'site' && isAssisted(cluster))) return
  const { report } = contextFor(main, context)
  const platform = settings.child('platformType')
  if (/^(?:BareMetal|VSphere|Nutanix)$/.test(platform.text ?? '') && isSingleNode(cluster))
    report(platform, `A single node cannot have the platform ${platform.shown}.`, {
      ...SERVICE_REFUSES,
      fix: setTo(platform, 'None'),
    })
  const [why, setting] = causeIn(cluster) ?? []
  const vips = VIP_KEYS.map((key) => settings.child(key)).filter(({ isSet }) => isSet)
  if (!why || !vips[0]) return
  const names = quoteAll(
    vips.map(({ name }) => name),
    'and',
  )
  report(vips[0], `A cluster with ${why} takes no VIPs, but this one sets ${names}.`, {
    ...SERVICE_REFUSES,
    onKey: true,
    related: setting && { [`the setting of ${setting.label}`]: setting },
    // With several nodes, it may be the other setting that is wrong.
    fix: setting ? undefined : fix(`Remove ${names}`, ...vips.map(remove)),
  })
}

export default {
  id: 'assisted/user-managed',
  severity: 'error',
  check: allOf(forObjects('AgentClusterInstall', checkInstall), checkCluster),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'User-managed networking, the platform, the number of nodes and the VIPs must agree.',
  why:
    "Networking is the user's to manage on a single node and on the platforms `None` and `External`, and never on " +
    '`BareMetal` or `Nutanix`. Such a cluster has no VIPs: they are often left over from a copy of a larger one.',
  reports: ['https://github.com/openshift/assisted-service/pull/5071'],
  examples: [
    {
      wrong: 'spec:\n  apiVIPs: [10.0.0.5]\n  ingressVIPs: [10.0.0.6]\n  clusterType: SNO',
      right: 'spec:\n  clusterType: SNO',
    },
    mutate(specOf('agent-cluster-install', 'networking: { userManagedNetworking: true }'), 'true', 'false'),
    mutate('spec:\n  platformType: None', 'None', 'BareMetal'),
  ],
})
