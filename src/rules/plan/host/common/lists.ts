import type { Host, HostKind, HostList } from '../../../../model/host.ts'
import type { Plan } from '../../../../model/plan.ts'
import { isRead, withRefusals, type SharedCheck } from '../../../../model/refusal.ts'
import { onlyIf, type Check } from '../../../../model/rule.ts'
import { sharedTable, type SharedRow } from '../../../../model/table/shared-table.ts'
import type { Field } from '../../../../syntax/field.ts'

/** Runs checks on each list of these kinds of host. Refusals are those of the list's own consumers. */
export function forHosts(kinds: readonly HostKind[], ...checks: SharedCheck<HostList>[]): Check<Plan> {
  const check = onlyIf<HostList>(isRead, withRefusals(...checks))
  return ({ hostLists }, context) => {
    for (const list of hostLists()) if (kinds.includes(list.kind)) check(list, context)
  }
}

/** Checks rows on a setting of every host in a list. */
export function hostTable(
  fieldsOf: (host: Host) => Field | readonly Field[] | undefined,
  rows: readonly SharedRow[],
): SharedCheck<HostList> {
  return sharedTable(({ hosts }) => hosts.flatMap(fieldsOf), rows)
}
