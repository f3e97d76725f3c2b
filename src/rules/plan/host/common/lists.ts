import type { Host, HostKind, HostList } from '../../../../model/host.ts'
import type { Plan } from '../../../../model/plan.ts'
import { isRead, withRefusals, type SharedCheck, type SharedContext } from '../../../../model/refusal.ts'
import { onlyIf, type Check } from '../../../../model/rule.ts'
import { sharedTable, type SharedRow } from '../../../../model/table/shared-table.ts'
import type { Field } from '../../../../syntax/field.ts'
import { isAssisted } from '../../assisted/common/service.ts'

/** Runs checks on each list of these kinds of host. Refusals are those of the list's own consumers. */
export function forHosts(kinds: readonly HostKind[], ...checks: SharedCheck<HostList>[]): Check<Plan> {
  const check = onlyIf<HostList>(isRead, withRefusals(...checks))
  return ({ hostLists }, context) => {
    for (const list of hostLists()) if (kinds.includes(list.kind)) check(list, context)
  }
}

/** Runs a check on each list of hosts that assisted-service installs. */
export function forAssistedHosts(check: (list: HostList, plan: Plan, context: SharedContext) => void): Check<Plan> {
  return onlyIf(isAssisted, (plan, context) =>
    forHosts(['discovered'], (list, shared) => check(list, plan, shared))(plan, context),
  )
}

/** Checks rows on a setting of every host in a list. */
export function hostTable(
  fieldsOf: (host: Host) => Field | readonly Field[] | undefined,
  rows: readonly SharedRow[],
): SharedCheck<HostList> {
  return sharedTable(({ hosts }) => hosts.flatMap(fieldsOf), rows)
}
