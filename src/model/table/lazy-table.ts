import { lazy } from '../../support/memoized.ts'
import type { Check } from '../rule.ts'
import type { Row } from './row.ts'
import { table, type Scope } from './table.ts'

/** A table whose rows take work to make, for a rule that every run loads. They are made once the scope has a field. */
export function lazyTable<Cluster>(scopesOf: Scope<Cluster>, rowsOf: () => readonly Row<Cluster>[]): Check<Cluster> {
  const checkOf = lazy(() => table(scopesOf, rowsOf()))
  return (cluster, context) => {
    if (scopesOf(cluster, context.target).length) checkOf()(cluster, context)
  }
}
