import type { Membership } from '../../../model/fleet.ts'
import type { ManifestObject } from '../objects/object.ts'
import { linkedOf, type ManifestCluster } from './cluster.ts'

/** Without a namespace, whatever applies each cluster may give it one of its own. */
function nameOf({ kind, namespace, name }: ManifestObject): Membership['names'] {
  return namespace.text && name.text ? [{ field: name, key: `${kind} ${namespace.text}/${name.text}` }] : []
}

/** A site makes a ClusterDeployment that is named after the cluster, in a namespace of that name. */
function namesOf(cluster: ManifestCluster): Membership['names'] {
  const { form, main, name } = cluster
  if (main.isPartial) return []
  const made = form === 'site' && name.text ? [{ field: name, key: `ClusterDeployment ${name.text}/${name.text}` }] : []
  const owners = (['ClusterInstance', 'ClusterDeployment', 'HostedCluster'] as const).flatMap((kind) =>
    linkedOf(cluster, kind),
  )
  return [...made, ...owners.flatMap(nameOf)]
}

export function membershipOf(cluster: ManifestCluster): Membership {
  const { main, settings, overlay } = cluster
  const suppressed = ['suppressedManifests.*', 'nodes.*.suppressedManifests.*'].flatMap((path) =>
    settings.existing(path),
  )
  return {
    names: namesOf(cluster),
    route: main.source?.layers?.map(({ claim }) => claim.file.path).join('\n') ?? '',
    overlay,
    file: main.written.value?.file.path,
    hasHostsElsewhere: suppressed.some(({ text = 'BareMetalHost' }) => text === 'BareMetalHost'),
  }
}
