import type { Description } from '../../../model/plan.ts'
import type { Linked } from '../clusters/cluster.ts'
import { overridesSchema } from '../facts/overrides.ts'
import { decodeJson, jsonTextsOf } from '../json/texts.ts'
import { given } from './hosts.ts'

/** What only the install-config overrides can say. A hub adds mirrors and certificates of its own. */
export function installerPartsIn(cluster: Linked): Partial<Description> {
  const [text] = jsonTextsOf(cluster, cluster.main, 'overrides')
  if (!text) return {}
  const { root } = decodeJson(text.root, overridesSchema())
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
