import type { Release } from '../formats/release.ts'
import type { Role } from './network.ts'

/** What a cluster's own files say about its release. */
export interface ReleaseEvidence {
  /** Never empty. One release, perhaps with a patch, where the files name it. */
  readonly releases: readonly Release[]
  /** A sentence for the report, with text from files quoted. */
  readonly why: string
}

/** A cluster at a glance, for summaries. */
export interface Overview {
  readonly name: string | undefined
  readonly platform: string | undefined
  readonly networks: readonly { readonly role: Role; readonly cidr: string }[]
}
