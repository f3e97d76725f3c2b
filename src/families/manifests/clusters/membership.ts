import type { Membership } from '../../../model/fleet.ts'
import type { Field } from '../../../syntax/field.ts'
import { linkedOf, type ManifestCluster } from './cluster.ts'

function nameIn(namespace: Field, field: Field): Membership['names'] {
  return field.text && !namespace.isUnknown ? [{ field, key: `${namespace.text ?? ''}/${field.text}` }] : []
}

/** A site's objects are named after its cluster, in a namespace of that name. Other clusters name their own. */
function namesOf(cluster: ManifestCluster): Membership['names'] {
  const { form, main, name } = cluster
  if (main.isPartial) return []
  if (form === 'site')
    return [...nameIn(name, name), ...(main.kind === 'ClusterInstance' ? nameIn(main.namespace, main.name) : [])]
  // A deployment that another file's install refers to is one cluster with it, however many such files there are.
  const owners = [...linkedOf(cluster, 'ClusterDeployment'), ...linkedOf(cluster, 'HostedCluster')]
  return owners.flatMap((owner) => nameIn(owner.namespace, owner.name))
}

export function membershipOf(cluster: ManifestCluster): Membership {
  const { main, overlay } = cluster
  const route = main.source?.layers?.map(({ claim }) => claim.file.path).join('\n') ?? ''
  return { names: namesOf(cluster), route, overlay, file: main.written.value?.file.path }
}
