import { REFUSALS } from '../../../../model/refusal.ts'
import type { Check, Context } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table, within } from '../../../../model/table/table.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { Kind } from '../../facts/kinds.ts'
import { isRetiredVersion, type ManifestObject } from '../../objects/object.ts'
import { refusalIn } from '../manifest/common/faults.ts'

export const SERVICE_REFUSES = { consequence: REFUSALS.assisted } as const
export const NEWER_HUBS_REFUSE = { severity: 'warning', consequence: 'Newer hubs refuse the object.' } as const

/** A finding without a consequence is one that the object's reader refuses. No finding in a partial object is sure. */
export function contextFor(object: ManifestObject, context: Context): Context {
  return {
    ...context,
    report(field, problem, details = {}) {
      const isError = (details.severity ?? context.severity) === 'error'
      const refusal = isError && (object.isPartial || !details.consequence) ? refusalIn(object) : {}
      context.report(field, problem, { ...details, ...refusal })
    },
  }
}

/** The objects to judge with a cluster. A SiteConfig is judged with each of its clusters. */
export function ownObjectsOf({ form, main, objects }: ManifestCluster): readonly ManifestObject[] {
  return form === 'site' ? [main] : objects
}

type ObjectCheck = (object: ManifestObject, context: Context, cluster: ManifestCluster) => void

/** Runs checks on each object of some kinds. */
export function forObjects(kinds: Kind | readonly Kind[], ...checks: ObjectCheck[]): Check<ManifestCluster> {
  const wanted: readonly string[] = [kinds].flat()
  return (cluster, context) => {
    for (const object of cluster.objects) {
      if (!wanted.includes(object.kind) || isRetiredVersion(object.written)) continue
      const own = contextFor(object, context)
      for (const check of checks) check(object, own, cluster)
    }
  }
}

/** Runs checks on a ClusterInstance, or on one cluster of a SiteConfig. */
export function forSites(kinds: Kind | readonly Kind[], ...checks: Check<ManifestCluster>[]): Check<ManifestCluster> {
  const wanted: readonly string[] = [kinds].flat()
  return (cluster, context) => {
    if (cluster.form !== 'site' || !wanted.includes(cluster.main.kind)) return
    const own = contextFor(cluster.main, context)
    for (const check of checks) check(cluster, own)
  }
}

export const SITES = ['ClusterInstance', 'SiteConfig'] as const

/** Keeps a table's own consequence out of the findings, as `contextFor` knows a better one. */
function refused<Subject>(rows: readonly Row<Subject>[]): Row<Subject>[] {
  return rows.map((row) => Object.assign(row, { consequence: row.consequence ?? '' }))
}

/** Rows on each section of an object's `spec` that a pattern matches. */
export function specTable(pattern: string, rows: readonly Row<ManifestObject>[]): Check<ManifestObject> {
  return table(
    within(({ spec }: ManifestObject) => [spec], pattern),
    refused(rows),
  )
}

/** Rows on each section of a site's settings that a pattern matches. */
export function siteTable(pattern: string, rows: readonly Row<ManifestCluster>[]): Check<ManifestCluster> {
  return table(
    within(({ settings }: ManifestCluster) => [settings], pattern),
    refused(rows),
  )
}
