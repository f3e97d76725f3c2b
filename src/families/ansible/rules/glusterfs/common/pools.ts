import type { Field } from '../../../../../syntax/field.ts'
import type { AnsibleCluster, Group } from '../../../load/cluster.ts'
import { firstDefined } from '../../../load/filters.ts'

/** A GlusterFS cluster that the installer sets up: one for applications, one for the registry, or both. */
export interface StoragePool {
  readonly group: Group
  /** The first of these settings that is defined. The registry's pool falls back on those of the other. */
  readonly setting: (name: string, ...fallbacks: string[]) => Field
}

export function storagePoolsOf(cluster: AnsibleCluster): StoragePool[] {
  return ['glusterfs', 'glusterfs_registry']
    .map((name): StoragePool => {
      const variablesOf = (key: string): string[] => [
        `openshift_storage_${name}_${key}`,
        `openshift_storage_glusterfs_${key}`,
      ]
      return {
        group: cluster.group(name),
        setting: (...keys) => firstDefined(cluster.vars, ...(keys.flatMap(variablesOf) as [string, ...string[]])),
      }
    })
    .filter(({ group }) => group.hosts.length)
}
