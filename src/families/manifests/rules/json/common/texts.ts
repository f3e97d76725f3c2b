import type { Check, Context } from '../../../../../model/rule.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import { jsonTextsOf, type JsonText, type Purpose } from '../../../json/texts.ts'
import { isAssisted } from '../../../plan/site.ts'
import { contextFor, ownObjectsOf } from '../../common/objects.ts'

type TextCheck = (text: JsonText, context: Context, cluster: ManifestCluster) => void

export function forTexts(purpose: Purpose | 'all', check: TextCheck): Check<ManifestCluster> {
  return (cluster, context) => {
    for (const object of ownObjectsOf(cluster))
      for (const text of jsonTextsOf(cluster, object))
        if (purpose === 'all' || purpose === text.purpose) check(text, contextFor(object, context), cluster)
  }
}

/** Runs a check on each text that is JSON and that assisted-service reads. */
export function forAssistedTexts(purpose: Purpose | 'all', check: TextCheck): Check<ManifestCluster> {
  return forTexts(purpose, (text, context, cluster) => {
    if (text.root.isPresent && isAssisted(cluster)) check(text, context, cluster)
  })
}
