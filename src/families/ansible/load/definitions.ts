import { groupBy } from '../../../support/grouping.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { AnsibleCluster } from './cluster.ts'

/** The places that set each variable, so that a name on 20,000 hosts is judged once. */
export const definitionsByName = memoizedLatest((cluster: AnsibleCluster): ReadonlyMap<string, readonly Field[]> =>
  groupBy(cluster.definitions, ({ name }) => name),
)
