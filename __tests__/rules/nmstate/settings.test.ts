import { twins } from '../plan/twins.ts'
import { bareMetal, bond, bridge, card, dns, IPI, IPV4, links, route, typed } from './documents.ts'

const IPV6 = "ipv6: { enabled: true, address: [{ ip: 'fd00::10', prefix-length: 64 }] }"
const DEFAULT = 'destination: 0.0.0.0/0, next-hop-interface: eno1'
const MAC = "mac-address: '52:54:00:aa:bb:01'"

const vlan = (members, others?) => typed('vlan', members, others)
const portVlan = (members) => bridge(`port: [{ name: eno1, vlan: { ${members} } }]`)
const rule = (members) => card(IPV4, `route-rules: { config: [{ ${members} }] }`)
const mappings = (entries) => card(IPV4, `ovn: { bridge-mappings: [${entries}] }`)
const macsec = (keys) =>
  typed('macsec', `macsec: { base-iface: eno1, encrypt: true, send-sci: true, port: 0, validation: strict, ${keys} }`)

twins('host/gateway', {}, [
  [route(`${DEFAULT}, next-hop-address: 10.0.0.<<254|255>>`), /^warning: .*the broadcast address/],
  [route(`${DEFAULT}, next-hop-address: 10.0.0.<<1|0>>`), /^warning: .*the network address/],
])

twins('nmstate/address', {}, [
  [card('ipv4: { enabled: true, address: [{ ip: 10.0.0.0, prefix-length: <<31|30>> }] }'), /^warning: .*network/],
  [card('ipv4: { <<enabled: false,|>> dhcp: true }'), /^warning: IPv4 is off/],
  [card('ipv6: { enabled: true, autoconf: true, dhcp: <<true|false>> }'), /^error: `autoconf` needs `dhcp`/],
  [card("ipv6: { enabled: true, dhcp: true, autoconf: <<true|false>>, token: '::1' }"), /^error: `token`/],
  [card(`${IPV4}, wait-ip: ipv4<<|+ipv6>>`), /^warning: .*IPv6 is off/],
  [typed('loopback', 'ipv4: { enabled: <<true|false>> }'), /^error: IPv4 cannot be off/],
  [typed('loopback', 'ipv6: { enabled: <<true|false>> }'), /^warning: .*Some versions/],
  [typed('loopback', 'ipv4: { enabled: true, dhcp: <<false|true>> }'), /^error: .*cannot use DHCP/],
])

twins('nmstate/interface', {}, [
  [links('<<{ name: eno1 }|>>'), /^error: .*lists no `interfaces`/],
  [links('{ name: a, type: <<ovs-bridge|dummy>> }, { name: a, type: ovs-interface }'), /^warning: .*listed twice/],
  [card("mac-address: '52:54:00:aa:bb<<:01|>>'"), /^warning: .*not a MAC address/],
  [links('{ name: fifteen-letters<<|s>>, type: dummy }'), /^warning: .*16 characters/],
  [typed('linux-bridge', 'copy-mac-from: eno1', `{ name: eno1, <<${MAC}|>> }`), /^warning: .*none can be copied/],
  [typed('vrf', 'vrf: { route-table-id: <<10|0>> }'), /^error: The VRF/],
  [vlan('<<vlan: { base-iface: eno1, id: 5 }|>>'), /^warning: .*no `vlan` section/],
])

twins('nmstate/conflict', {}, [
  [card('type: <<dummy|xfrm>>'), /^error: `type` is `xfrm`/],
  [card('<<|dispatch: { post-activation: a }>>'), /^error: `dispatch`/],
  [card('ethernet: { sr-iov: { vfs: [{ id: 0, vlan-proto: 802.1ad, <<qos: 1|>> }] } }'), /^error: `vlan-proto`/],
  [typed('mac-vlan', 'mac-vlan: { base-iface: eno1, mode: <<passthru|vepa>>, promiscuous: no }'), /^error: `mode`/],
  [typed('ipvlan', 'ipvlan: { private: true, vepa: <<false|true>> }'), /^error: `vepa`/],
  [macsec('<<|mka-ckn: ab>>'), /^error: .*set together/],
  [macsec(`mka-ckn: ab, mka-cak: ${'a1'.repeat(15)}<<a1|>>`), /^error: .*32 characters/],
  [macsec(`mka-ckn: ab<<|c>>, mka-cak: ${'a1'.repeat(16)}`), /^error: .*even number/],
  [typed('ovs-interface', 'patch: { peer: a }, <<|mtu: 1500>>'), /^error: `patch`/],
  [typed('<<ovs-interface|ovs-bridge>>', MAC), /^error: `mac-address` belongs/],
  [card(IPV4, 'ovs-db: { external_ids: { <<site|ovn-bridge-mappings>>: a } }'), /^error: .*kept for NMState/],
  [mappings('{ localnet: a, <<state: absent|>> }'), /^error: .*needs a `bridge`/],
  [mappings('{ localnet: a, bridge: x }, { localnet: <<b|a>>, bridge: y }'), /^error: .*mapped twice/],
])

twins('nmstate/bond', {}, [
  [bond('<<mode: 1,|>> port: [eno1]'), /^error: .*needs a `mode`/],
  [
    typed('bond', `${MAC}, link-aggregation: { mode: <<0|1>>, options: { fail_over_mac: active } }`),
    /^error: An active/,
  ],
  [bond('mode: <<2|0>>, options: { balance-slb: true, xmit_hash_policy: vlan+srcmac }'), /^error: `balance-slb`/],
  [bond("mode: 4, options: { ad_actor_system: '0<<2|1>>:00:5e:00:00:01' }"), /^error: .*multicast/],
  [bond('mode: 1, port: [eno1], ports-config: [{ name: eno<<1|2>> }]'), /^error: .*the same ports/],
  [bond('mode: 1, ports-config: [{ name: a, queue-id: 1 }, { name: b, queue-id: <<2|1>> }]'), /^error: Two ports/],
])

twins('nmstate/balance-alb', {}, [
  [links(`{ name: b, type: bond, link-aggregation: { mode: 6 }, <<|${IPV4}>> }`), /^warning: .*`br-ex`/],
])

twins('nmstate/bridge', {}, [
  [portVlan('mode: trunk, tag: 5, trunk-tags: [], enable-native: <<true|false>>'), /^error: .*`tag` needs/],
  [portVlan('mode: trunk, <<trunk-tags: []|>>'), /^error: A trunk port needs/],
  [portVlan('mode: access, enable-native: <<false|true>>'), /^error: `enable-native` is only/],
  [portVlan('trunk-tags: [{ <<id: 5|>> }]'), /^error: A trunk tag needs/],
  [portVlan('trunk-tags: [{ id: <<10|9>> }, { id-range: { min: 1, max: 9 } }]'), /^error: .*the tag 9 twice/],
  [bridge('options: { vlan-default-pvid: <<1|2>> }'), /^error: .*must be 1/],
  [bridge('options: { group-fwd-mask: 8, group-forward-mask: <<8|0>> }'), /^error: .*differs/],
  [typed('<<linux-bridge|ovs-bridge>>', IPV4), /^warning: .*cannot hold IP/],
])

const nested = [1, 2, 3, 4].map(
  (at) => `{ name: b${at}, type: bond, link-aggregation: { mode: 1, port: [b${at + 1}] } }`,
)

twins('nmstate/port', {}, [
  [bond('mode: 1, port: [<<eno1|link0>>]'), /^error: .*a port of itself/],
  [bond('mode: 1, port: [<<eno1|b1>>]', nested.join()), /^warning: `b5` lies below more than 4/],
  [bond('mode: 1, port: [eno1]', '{ name: r, type: vrf, vrf: { port: [eno<<2|1>>] } }'), /^error: .*already a port/],
  [bond('mode: <<1|4>>, port: [ib0]', '{ name: ib0, type: infiniband }'), /^error: .*InfiniBand/],
  [bond('mode: 1, port: [eno1]', "{ name: eno1, controller: '<<link0|>>' }"), /^error: .*is a port of `link0`/],
  [bond('mode: 1, <<|port: [eno2]>>', '{ name: eno1, controller: link0 }'), /^error: .*does not list `eno1`/],
  [bond('mode: 1', '{ name: eno1, controller: link<<0|1>> }'), /^error: .*does not set up/],
  [typed('<<vrf|linux-bridge>>', 'mtu: 1500', `{ name: eno1, controller: link0, ${IPV4} }`), /^error: .*IPv4 on/],
])

twins('nmstate/base-interface', {}, [
  [bridge('port: [{ name: <<ens3|uplink>> }]'), /^warning: `uplink` is not set up/],
  [vlan('vlan: { base-iface: <<eno1|link0>>, id: 5 }'), /^warning: .*layered on itself/],
  [vlan('vlan: { base-iface: b, id: 5 }', '{ name: b, type: dummy, state: <<up|absent>> }'), /^error: .*`absent`/],
  [vlan('mtu: 9000, vlan: { base-iface: eno1, id: 5 }', '{ name: eno1, mtu: <<9000|1500>> }'), /^warning: `mtu`/],
  [vlan('vlan: { base-iface: eno1, id: 409<<4|5>> }'), /^warning: .*at most 4094/],
])

twins('nmstate/route', {}, [
  [route('destination: 10.9.0.0/16, route-type: blackhole, next-hop-interface: <<lo|eno1>>'), /^error: .*of type/],
  [route('destination: 0.0.0.0/0, <<next-hop-interface: eno1|>>'), /^error: .*needs a `next-hop-interface`/],
  [route('<<destination: 0.0.0.0/0,|>> next-hop-interface: eno1'), /^warning: .*no `destination`/],
  [route("destination: '::/0', next-hop-interface: eno1, <<|weight: 2>>", IPV6), /^warning: .*`weight`/],
  [route(DEFAULT, `${IPV4}, state: <<up|absent>>`), /^error: .*`absent`/],
  [route(DEFAULT, `<<${IPV4}|${IPV6}>>`), /^error: .*IPv4 off/],
  [route(`${DEFAULT}, next-hop-address: <<10.0.0.1|'fd00::1'>>`), /^warning: The next hop/],
  [
    bareMetal(`{ interfaces: [{ name: eno<<1|2>>, ${IPV4} }], routes: { config: [{ ${DEFAULT} }] } }`),
    /not set up/,
    IPI,
  ],
  [
    links(
      `{ name: eno1, ${IPV4} }, { name: eno2, ${IPV4.replace('10.0.0', '10.0.1')} }`,
      `routes: { config: [{ ${DEFAULT}, next-hop-address: 10.0.<<0|1>>.1 }] }`,
    ),
    /^warning: .*on the subnet of `eno2`/,
  ],
])

twins('nmstate/route-rule', {}, [
  [rule('family: ipv<<4|6>>, ip-to: 10.9.0.0/16'), /^error: .*not of the IP family/],
  [rule('family: ipv4, <<fwmark: 1,|>> fwmask: 1'), /^error: `fwmask` needs/],
  [rule('family: ipv4, iif: eno<<1|2>>'), /^error: `iif`/],
])

twins('nmstate/dns', {}, [
  [dns("server: [10.0.0.2, 'fd00::2', <<'fd00::3'|10.0.0.3>>]", `${IPV4}, ${IPV6}`), /^error: .*parted/],
  [dns("server: ['fe80::1%eno<<1|2>>']", IPV6), /^error: .*reached by/],
  [dns("server: ['fe80::1%eno1', <<|'fe80::2%eno1'>>]", IPV6), /^warning: Only one/],
  [dns('search: [example.com]', `<<${IPV4}|>>`), /^error: `search` needs/],
])

twins('nmstate/default-route', {}, [
  [card(`${IPV4}, <<ipv6: { enabled: true, dhcp: true }|>>`), /^warning: .*no default route or name server/],
])
