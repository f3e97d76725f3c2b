import type { InventoryHost } from '../../../load/cluster.ts'

/** The name by which the rest of a 3.x cluster calls a host. */
export function internalNameOf({ name, vars }: InventoryHost): string {
  return vars.child('openshift_hostname').partialText ?? name
}
