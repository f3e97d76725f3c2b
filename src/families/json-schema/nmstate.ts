import { schema, type MapType, type Type } from '../../rules/plan/nmstate/common/schema.ts'
import { demanding, listOf, mapOf, offering, oneOf, SCALAR, type Node } from './nodes.ts'

/** By the name of a key, or of its map and the key. */
const DESCRIPTIONS: Readonly<Record<string, string>> = {
  interfaces: "The host's cards, bonds, VLANs and bridges.",
  routes: 'Static routes, the default route among them.',
  'route-rules': 'Rules that send traffic to other routing tables.',
  'dns-resolver': 'Name servers and search domains.',
  hostname: "The host's name.",
  config: 'The settings to apply.',
  running: 'What a running host reports. It is not applied.',
  server: 'Addresses of name servers, in the order in which they are asked.',
  search: 'Domains to append to short names.',
  'dns.options': 'Options for resolv.conf, such as `rotate`.',
  destination: 'The network that the route leads to. `0.0.0.0/0` or `::/0` makes it the default route.',
  'next-hop-address': "The router's address.",
  'next-hop-interface': 'The interface that the router is reached through.',
  metric: 'Among routes to one network, the lowest wins.',
  'table-id': 'The routing table. The main one is 254.',
  'interface.name': 'The name by which bonds, VLANs and routes refer to the interface.',
  'interface.type': 'The kind of interface, which decides the section that it may have.',
  'interface.state': 'Whether to bring the interface up, take it down, remove it or leave it alone.',
  identifier: 'What the card is matched by.',
  'mac-address': 'The hardware address to match or to set.',
  controller: 'The bond or bridge that this interface is a port of.',
  mtu: 'The largest packet, in bytes.',
  ipv4: 'IPv4 addresses and DHCP.',
  ipv6: 'IPv6 addresses, DHCPv6 and autoconfiguration.',
  'wait-ip': 'The address families to wait for before the interface counts as up.',
  enabled: 'Turns this section on.',
  dhcp: 'Ask a DHCP server for an address.',
  autoconf: 'Derive an address from router advertisements.',
  'auto-dns': 'Use the name servers that the network announces.',
  'auto-gateway': 'Use the default route that the network announces.',
  'auto-routes': 'Use the routes that the network announces.',
  address: 'Static addresses.',
  ip: 'The address, without its prefix length.',
  'prefix-length': "How many bits of the address are the network's.",
  ethernet: 'Speed, duplex and SR-IOV of a card.',
  ethtool: 'Driver settings, such as offloads and ring sizes.',
  'link-aggregation': 'The mode and the ports of a bond.',
  'bond.mode': 'How the bond spreads traffic over its ports.',
  'bond.options': "Settings of the kernel's bonding driver.",
  port: 'The member interfaces.',
  miimon: 'Milliseconds between checks of each link.',
  primary: 'The port to prefer while it is up.',
  vlan: 'VLAN tagging.',
  'vlan.id': 'The VLAN tag.',
  'base-iface': 'The interface that this one is built on.',
  bridge: 'The bridge and its settings.',
}

export const NMSTATE: Node = { $ref: '#/definitions/nmstate.document' }

/** What `NMSTATE` refers to. */
export function nmstateDefinitions(): Record<string, Node> {
  const { document, anyInterface, interfaces } = schema()
  const definitions: Record<string, Node> = {}
  const described = ({ name: map }: MapType, key: string, node: Node): [string, Node] => [
    key,
    { description: DESCRIPTIONS[`${map}.${key}`] ?? DESCRIPTIONS[key], ...node },
  ]

  function defineInterface(): Node {
    const properties = Array.from(anyInterface.keys.keys(), (key) => {
      if (key === 'type') return described(anyInterface, key, oneOf([...interfaces.keys()], ['unknown']))
      const types = Array.from(interfaces.values()).flatMap(({ keys }) => keys.get(key)?.type ?? [])
      const nodes = [...new Map(types.map(nodeOf).map((node) => [JSON.stringify(node), node])).values()]
      return described(anyInterface, key, nodes.length > 1 ? { anyOf: nodes } : { ...nodes[0] })
    })
    // NMState reads nothing else of an interface that is to be removed.
    const isRemoved = { type: 'object', required: ['state'], properties: { state: { const: 'absent' } } }
    return { if: isRemoved, else: mapOf(Object.fromEntries(properties), false) }
  }

  function define(map: MapType): Node {
    if (map.name === 'interface') return defineInterface()
    const properties = Array.from(map.keys).flatMap(([key, { type }]) =>
      key === '*' ? [] : [described(map, key, nodeOf(type))],
    )
    const node = mapOf(Object.fromEntries(properties), map.ignoresOthers || map.keys.has('*'))
    return map.name === 'ovs-stp' ? { anyOf: [node, SCALAR] } : node
  }

  function nodeOf(type: Type): Node {
    if (type.kind === 'list') return listOf(nodeOf(type.item))
    if (type.kind === 'number') return demanding({ type: ['integer', 'string'], minimum: type.min, maximum: type.max })
    if (type.kind === 'choice')
      return oneOf(type.choices, type.isNumbered ? type.choices.flatMap((_, index) => [index, String(index)]) : [])
    if (type.kind === 'named')
      return type.name === 'any' ? {} : { ...SCALAR, ...(/^(?:flag|bool)$/.test(type.name) && offering([true, false])) }
    const name = `nmstate.${type.name}`
    definitions[name] ??= define(type)
    return { $ref: `#/definitions/${name}` }
  }

  nodeOf(document)
  return definitions
}
