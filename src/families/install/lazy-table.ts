import type { Check } from '../../model/rule.ts'
import type { Row } from '../../model/table/row.ts'
import { table, type Scope } from '../../model/table/table.ts'
import { lazy } from '../../support/memoized.ts'

/** A table whose rows take work to make, for a rule that every run loads. They are made once the scope has a field. */
export function lazyTable<Cluster>(scopesOf: Scope<Cluster>, rowsOf: () => readonly Row<Cluster>[]): Check<Cluster> {
  const checkOf = lazy(() => table(scopesOf, rowsOf()))
  return (cluster, context) => {
    if (scopesOf(cluster, context.target).length) checkOf()(cluster, context)
  }
}
