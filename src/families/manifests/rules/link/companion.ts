import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../model/rule.ts'
import { UNSEEN } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { imageSetNameOf } from '../../clusters/release.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { hostWithLogin } from '../common/sample.ts'
import { entryOf, secretReferencesOf } from '../common/secrets.ts'
import { candidatesFor, nearMissOf, reportAstray, reportMiss } from './common/near-miss.ts'

const UNSURE = { consequence: 'Unless the hub has that one, the install does not start.' } as const

function checkSecrets(cluster: ManifestCluster, context: Context): void {
  const among = cluster.companions('Secret')
  if (among.isEmpty) return
  const references = cluster.linked.flatMap((object) => secretReferencesOf(cluster, object))
  const used = new Set(references.map(({ name }) => name.text))
  for (const reference of references) {
    const { name, namespace, keys, owner } = reference
    if (owner.isPartial || owner.reader === 'installer' || among.find('Secret', name, namespace)) continue
    if (reportAstray(reference, among, UNSURE, context)) continue
    const isSuitable = (object: ManifestObject): boolean =>
      !used.has(object.name.text) && keys.every((key) => !entryOf(object, key).isAbsent)
    const meant = nearMissOf(name, candidatesFor(reference, among).filter(isSuitable))
    if (meant) reportMiss(name, meant, UNSURE, context)
  }
}

function checkImageSet(cluster: ManifestCluster, context: Context): void {
  const among = cluster.companions('ClusterImageSet')
  if (among.isEmpty || cluster.main.isPartial) return
  const name = imageSetNameOf(cluster)
  const meant = nearMissOf(name, candidatesFor({ kind: 'ClusterImageSet', name, namespace: UNSEEN }, among))
  if (meant) reportMiss(name, meant, UNSURE, context)
}

export default {
  id: 'link/companion',
  severity: 'warning',
  check: allOf(checkSecrets, checkImageSet),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A reference to a Secret or an image set should not just miss one that lies beside it.',
  why:
    'Most Secrets and image sets are not in Git, so a missing one is no finding. It is one if an unused Secret or an ' +
    'image set has nearly that name, or if the only Secret of that name is in another namespace.',
  examples: [
    mutate(hostWithLogin(), 'Name: edge-bmc', 'Name: edge-bmh'),
    mutate(
      {
        'cluster-instance.yaml': 'spec:\n  clusterImageSetNameRef: img-4.21.3',
        'cluster-image-set.yaml': 'metadata: { name: img-4.21.3 }',
      },
      'Ref: img-',
      'Ref: img',
    ),
  ],
})
