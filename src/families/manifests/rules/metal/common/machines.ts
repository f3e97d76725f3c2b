import type { Check } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { oncePerObject, type ManifestCluster } from '../../../clusters/cluster.ts'
import { becomesMachine } from '../../../plan/hosts.ts'
import { contextFor, ownObjectsOf } from '../../common/objects.ts'

/** A BareMetalHost, or a node of a site that becomes one. */
export interface Machine {
  readonly name: Field
  readonly address: Field
  readonly credentials: Field
  /** Where its `bootMode`, `bootMACAddress` and the like stand. */
  readonly settings: Field
}

export const machinesOf = oncePerObject(({ form, settings }, object): Machine[] => {
  const { kind, name, spec } = object
  if (kind === 'BareMetalHost')
    return [{ name, address: spec.get('bmc.address'), credentials: spec.get('bmc.credentialsName'), settings: spec }]
  if (form !== 'site') return []
  return settings
    .existing('nodes.*')
    .filter((node) => becomesMachine(node, settings))
    .map((node) => ({
      name: node.child('hostName'),
      address: node.child('bmcAddress'),
      credentials: node.get('bmcCredentialsName.name'),
      settings: node,
    }))
})

export function forMachines(...checks: Check<Machine>[]): Check<ManifestCluster> {
  return (cluster, context) => {
    for (const object of ownObjectsOf(cluster))
      for (const machine of machinesOf(cluster, object))
        for (const check of checks) check(machine, contextFor(object, context))
  }
}
