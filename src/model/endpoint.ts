import { isPublicRegistry } from '../formats/image.ts'
import type { ReleaseRange } from '../formats/release.ts'
import { hostIn } from '../formats/url.ts'
import type { Field } from '../syntax/field.ts'

/** A server on the site's own network that the cluster calls. */
export interface Endpoint {
  /** Completes "The cluster calls ...". */
  readonly service: string
  readonly host: string
  readonly field: Field
}

/** A call that goes to the proxy unless it is exempt. */
export interface Call extends Endpoint {
  /** For a caller that gets the no-proxy list without the cluster's networks: the releases in which it does. */
  readonly needsListingIn?: ReleaseRange
}

/** An address or name that must stay reachable from the nodes. */
export interface UsedAddress {
  readonly field: Field
  readonly host: string | undefined
  /** The address is surely on a node, whose SDN will see a clash and stop. */
  readonly isOnNode?: boolean
}

export function endpointsIn(service: string, fields: readonly Field[]): Endpoint[] {
  return fields.flatMap((field) => {
    const host = hostIn(field.partialText)
    return host && !isPublicRegistry(host) ? { service, host, field } : []
  })
}

export function needingListing(releases: ReleaseRange, endpoints: readonly Endpoint[]): Call[] {
  return endpoints.map((endpoint) => ({ ...endpoint, needsListingIn: releases }))
}
