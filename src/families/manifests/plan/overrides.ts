import type { Description } from '../../../model/plan.ts'
import type { Linked } from '../clusters/cluster.ts'
import { jsonTextsOf, overridesIn } from '../json/texts.ts'
import { given } from './hosts.ts'

/** What only the install-config overrides can say. A hub adds mirrors and certificates of its own. */
export function installerPartsIn(cluster: Linked): Partial<Description> {
  const text = jsonTextsOf(cluster, cluster.main).find(({ purpose }) => purpose === 'overrides')
  if (!text) return {}
  const { root } = overridesIn(text)
  const entries = [...root.existing('imageDigestSources.*'), ...root.existing('imageContentSources.*')]
  const key = root.child('sshKey')
  return {
    fips: root.child('fips'),
    capabilities: root.child('capabilities'),
    trustBundle: given(root.child('additionalTrustBundle')),
    mirrors: {
      entries: entries.map((entry) => ({ source: entry.child('source'), mirrors: entry.child('mirrors') })),
      isComplete: false,
    },
    ...(key.isUnset ? {} : { sshKey: key }),
  }
}
