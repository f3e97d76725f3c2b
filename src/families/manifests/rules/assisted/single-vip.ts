import { parseAddress } from '../../../../formats/address.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { SERVICE_REFUSES } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'

export default {
  id: 'assisted/single-vip',
  severity: 'error',
  yieldsTo: ['assisted/user-managed'],
  check({ form, settings }, { report }) {
    if (form !== 'site' && form !== 'assisted') return
    for (const key of ['apiVIP', 'ingressVIP']) {
      const [single, listed] = [settings.child(key), settings.get(`${key}s.0`)]
      if (!single.text || !listed.text || single.text === listed.text) continue
      const address = parseAddress(single.text)
      if (address && address.first === parseAddress(listed.text)?.first) continue
      report(single, `${single.label} is ${single.shown}, but the first of ${listed.label} is ${listed.shown}.`, {
        ...SERVICE_REFUSES,
        help: 'Keep only the list, with the right address first.',
        related: { 'the first of the list': listed },
      })
    }
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'Where a manifest has both `apiVIP` and `apiVIPs`, the single address must be the first of the list.',
  why: 'The same holds for `ingressVIP`. The single keys are the older form, and are easily missed in an edit.',
  examples: [
    mutate(
      specOf(
        'agent-cluster-install',
        'provisionRequirements: { controlPlaneAgents: 3 }',
        'apiVIP: 10.0.0.5',
        'apiVIPs: [10.0.0.5]',
        'ingressVIPs: [10.0.0.6]',
      ),
      '10.0.0.5',
      '10.0.0.9',
    ),
  ],
})
