import type { Host, HostKind, HostList } from '../../../../model/host.ts'
import type { Plan } from '../../../../model/plan.ts'
import { isRead, withRefusals, type Consumed, type SharedCheck, type SharedContext } from '../../../../model/refusal.ts'
import { onlyIf, type Check } from '../../../../model/rule.ts'
import { sharedTable, type SharedRow } from '../../../../model/table/shared-table.ts'
import { memoizedLatest } from '../../../../support/memoized.ts'
import type { Field } from '../../../../syntax/field.ts'
import { isAssisted } from '../../assisted/common/service.ts'

type ListCheck = (list: HostList, context: SharedContext, plan: Plan) => void

interface Listed extends Consumed {
  readonly list: HostList
  readonly plan: Plan
}

const listsOf = memoizedLatest((plan: Plan): Listed[] =>
  plan.hostLists().map((list) => ({ consumers: list.consumers, list, plan })),
)

/** Runs checks on each list of these kinds of host. Refusals are those of the list's own consumers. */
export function forHosts(kinds: readonly HostKind[], ...checks: ListCheck[]): Check<Plan> {
  const checkList = onlyIf<Listed>(
    isRead,
    withRefusals<Listed>(({ list, plan }, context) => {
      for (const check of checks) check(list, context, plan)
    }),
  )
  return (plan, context) => {
    for (const listed of listsOf(plan)) if (kinds.includes(listed.list.kind)) checkList(listed, context)
  }
}

/** Runs a check on each list of hosts that assisted-service installs. */
export function forAssistedHosts(check: ListCheck): Check<Plan> {
  return onlyIf(isAssisted, forHosts(['discovered'], check))
}

/** Checks rows on a setting of every host in a list. */
export function hostTable(
  fieldsOf: (host: Host) => Field | readonly Field[] | undefined,
  rows: readonly SharedRow[],
): SharedCheck<HostList> {
  return sharedTable(({ hosts }) => hosts.flatMap(fieldsOf), rows)
}
