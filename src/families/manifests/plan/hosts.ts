import { parseMac } from '../../../formats/address.ts'
import { nmstateAddressing } from '../../../model/addressing.ts'
import { cardsIn, type Host } from '../../../model/host.ts'
import { UNSEEN, type Field } from '../../../syntax/field.ts'
import { linkedOf, type Linked } from '../clusters/cluster.ts'
import type { ManifestObject } from '../objects/object.ts'

export const AGENT_ANNOTATION = 'bmac.agent-install.openshift.io'

/** A setting whose absence has a finding of the family's own. */
export function given(field: Field): Field {
  return field.isUnset ? UNSEEN : field
}

/** `section` is a node's `nodeNetwork`, or the `spec` of an NMStateConfig. */
function networkOf(section: Field): Omit<Host, 'name' | 'role'> {
  const network = section.child('config')
  return { network, cards: cardsIn(section), ...nmstateAddressing(network) }
}

function roleIn(role: Field): Field {
  return role.text === 'auto-assign' ? UNSEEN : role
}

/** Whether a BareMetalHost is sure to be made for a node. A site can suppress that, for the node or its cluster. */
export function becomesMachine(node: Field, settings: Field): boolean {
  const spares = (list: Field): boolean =>
    list.count !== undefined && list.children.every(({ text, isUnknown }) => !isUnknown && text !== 'BareMetalHost')
  return [node, settings].every(
    (each) => spares(each.child('crSuppression')) && spares(each.child('suppressedManifests')),
  )
}

/** An entry of `nodes` in a ClusterInstance or SiteConfig. */
export function hostOfNode(node: Field, settings: Field): Host {
  return {
    name: node.child('hostName'),
    role: roleIn(node.child('role')),
    ...(becomesMachine(node, settings) && {
      bmc: node.child('bmcAddress'),
      bootMac: node.child('bootMACAddress'),
      rootDeviceHints: node.child('rootDeviceHints'),
    }),
    ...networkOf(node.child('nodeNetwork')),
  }
}

function hostOfMachine({ spec, annotations }: ManifestObject, network: ManifestObject | undefined): Host {
  const bootMac = spec.child('bootMACAddress')
  return {
    name: annotations.child(`${AGENT_ANNOTATION}/hostname`),
    role: roleIn(annotations.child(`${AGENT_ANNOTATION}/role`)),
    bmc: spec.get('bmc.address'),
    // Only some drivers need it.
    bootMac: bootMac.isUnset ? undefined : bootMac,
    rootDeviceHints: spec.child('rootDeviceHints'),
    ...networkOf(network?.spec ?? UNSEEN),
  }
}

/** Each BareMetalHost with the NMStateConfig that lists its boot MAC, then the other NMStateConfigs. */
export function hostsAmong(cluster: Linked): Host[] {
  const unpaired = new Set(linkedOf(cluster, 'NMStateConfig'))

  const byMac = new Map(
    [...unpaired].flatMap((network) =>
      cardsIn(network.spec).entries.map(({ mac }) => [parseMac(mac.text), network] as const),
    ),
  )
  byMac.delete(undefined)
  const machines = linkedOf(cluster, 'BareMetalHost').map((machine) => {
    const network = byMac.get(parseMac(machine.spec.child('bootMACAddress').text))
    return hostOfMachine(machine, network && unpaired.delete(network) ? network : undefined)
  })
  return [...machines, ...Array.from(unpaired, ({ spec }) => ({ name: UNSEEN, role: UNSEEN, ...networkOf(spec) }))]
}
