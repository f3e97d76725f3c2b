import type { Field } from '../syntax/field.ts'
import type { Addressing } from './addressing.ts'
import type { Consumed } from './refusal.ts'

export const NODE_ROLES = ['master', 'arbiter', 'worker'] as const
export type NodeRole = (typeof NODE_ROLES)[number]

/** The machines that a cluster asks for in one role. */
export interface Replicas {
  /** Missing where a template decides. */
  readonly count: number | undefined
  readonly field: Field
}

/** The table that ties the names in a host's NMState document to MAC addresses. */
export interface Cards {
  readonly list: Field
  readonly entries: readonly { readonly name: Field; readonly mac: Field }[]
}

/** The table under `interfaces`, which every kind of entry that has one writes alike. */
export function cardsIn(section: Field): Cards {
  const list = section.child('interfaces')
  return { list, entries: list.children.map((card) => ({ name: card.child('name'), mac: card.child('macAddress') })) }
}

/** A machine that the files list. A setting that its kind of entry does not have is left out. */
export interface Host extends Addressing {
  readonly name: Field
  readonly role: Field
  /** Its NMState document. */
  readonly network: Field
  /** The URL of its management controller. */
  readonly bmc?: Field
  readonly bootMac?: Field
  readonly cards?: Cards
  /** In the form that Metal3 defines. */
  readonly rootDeviceHints?: Field
  readonly hardwareProfile?: Field
}

/**
 * How hosts join: they boot an image and are `discovered` by assisted-service, or the installer has them `provisioned`
 * through their BMCs, or `cloned` from a virtual machine.
 */
export const HOST_KINDS = ['discovered', 'provisioned', 'cloned'] as const
export type HostKind = (typeof HOST_KINDS)[number]

/** Hosts that are listed together. For a target in which no consumer reads the list, it has no faults. */
export interface HostList extends Consumed {
  readonly kind: HostKind
  readonly list: Field
  readonly hosts: readonly Host[]
  /** No template hides an entry. */
  readonly isComplete: boolean
}
