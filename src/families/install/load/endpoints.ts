import { isPublicRegistry } from '../../../formats/image.ts'
import { hostIn } from '../../../formats/url.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'
import { hostsOf } from './hosts.ts'
import { mirrorsOf } from './mirrors.ts'

/** A server on the site's own network that the cluster calls. */
export interface Endpoint {
  /** Completes "The cluster calls ...". */
  readonly service: string
  readonly host: string
  readonly field: Field
}

export function endpointsIn(service: string, fields: readonly Field[]): Endpoint[] {
  return fields.flatMap((field) => {
    const host = hostIn(field.partialText)
    return host && !isPublicRegistry(host) ? { service, host, field } : []
  })
}

export const endpointsOf = memoizedLatest((cluster: InstallCluster): readonly Endpoint[] => {
  const { config, platform } = cluster
  const bmcs = [...hostsOf(cluster).map(({ bmc }) => bmc), ...config.all('controlPlane.fencing.credentials.*.address')]
  return [
    ...endpointsIn('vCenter', [platform.child('vCenter'), ...platform.all('vcenters.*.server')]),
    ...endpointsIn('Prism Central', platform.all('prismCentral.endpoint.address')),
    ...endpointsIn('the BMC', bmcs),
    ...endpointsIn('the mirror registry', mirrorsOf(cluster)),
  ]
})
