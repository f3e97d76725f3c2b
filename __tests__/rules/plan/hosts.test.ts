import { cluster, twins } from './twins.ts'

const ONE_NODE = 'controlPlane: { replicas: 1 }; compute: [{ name: worker, replicas: 0 }]'
const MAC = "'52:54:00:aa:bb:01'"
const CARDS = `interfaces: [{ name: eno1, macAddress: ${MAC} }]`
const IPV4 = 'ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] }'

const agentHost = (members) => cluster(ONE_NODE, `rendezvousIP: 10.0.0.10; hosts: [{ ${members} }]`)
const nmstate = (link, more = '') => `networkConfig: { interfaces: [{ name: eno1, ${link} }], ${more} }`
const staticHost = (link, more?) => agentHost(`${CARDS}, ${nmstate(link, more)}`)
const via = (hop) => `routes: { config: [{ next-hop-address: ${hop} }] }`
const bareMetal = (members, agent?) =>
  cluster(`${ONE_NODE}; platform: { baremetal: { apiVIP: 10.0.0.5, ingressVIP: 10.0.0.7, ${members} } }`, agent)
const borrowed = (hosts) => bareMetal(hosts, 'rendezvousIP: 10.0.0.10')
const metalHost = (members) => bareMetal(`hosts: [{ name: node-0, bootMACAddress: ${MAC}, ${members} }]`)
const vsphere = (hosts) => cluster(`${ONE_NODE}; platform: { vsphere: { hosts: [${hosts}] } }`)

const IPI = { method: 'ipi' }

twins('host/count', {}, [
  [bareMetal('<<hosts: [{ name: node-0 }]|>>'), /^error: `hosts` must list.* installer stops/, IPI],
  [vsphere('<<{ role: bootstrap }, |>>{ role: control-plane }'), /^error: .*exactly one `bootstrap`.*has 0/, IPI],
  [vsphere('{ role: bootstrap }, { role: control-plane }<<|, { role: compute }>>'), /^error: .*1 in.*`compute`/, IPI],
  [agentHost('role: <<master|worker>>'), /^warning: .*asks for 0/, { release: '4.12' }],
  [agentHost('role: <<master|worker>>'), /^error: .*agent-based installer stops/, { release: '4.13' }],
])

twins('host/gateway', {}, [[staticHost(IPV4, via('10.0.0.<<1|10>>')), /^warning: .*the host's own address/]])

twins('host/interface-name', {}, [
  [agentHost(`interfaces: [{ name: eno1 }, { name: eno<<2|1>> }], ${nmstate(IPV4)}`), /^error: `name` repeats `eno1`/],
  [staticHost("mac-address: '52:54:00:aa:bb:0<<1|2>>'"), /^warning: `eno1` has the MAC address/],
])

twins('host/mac-address', {}, [
  [agentHost(`role: master, <<${CARDS}|>>`), /^error: `interfaces` must be set/],
  [agentHost(`interfaces: [{ name: eno1, <<macAddress: ${MAC}|>> }]`), /^error: `macAddress` must be set/],
  [agentHost(`interfaces: [{ macAddress: ${MAC} }, { macAddress: '52:54:00:AA:BB:0<<2|1>>' }]`), /^error: .*repeats/],
  [agentHost(`interfaces: [{ macAddress: <<${MAC}|52-54-00-aa-bb-01>> }]`), /^warning: .*with colons/],
  [borrowed("hosts: [{ bootMACAddress: '52:54:00:aa:bb<<:01|>>' }]"), /^error: .*agent-based installer/],
  [bareMetal(`hosts: [{ name: a, <<bootMACAddress: ${MAC}|>> }]`), /^warning: /, { ...IPI, release: '4.4' }],
  [bareMetal(`hosts: [{ name: a, <<bootMACAddress: ${MAC}|>> }]`), /^error: /, { ...IPI, release: '4.5' }],
])

twins('host/name', {}, [
  [agentHost('hostname: <<node-0|localhost>>'), /^warning: `hostname` must not be `localhost`/],
  [agentHost(`hostname: ${'n'.repeat(63)}<<|n>>`), /^error: `hostname` has 64 characters/],
  [bareMetal('hosts: [{ name: a }, { name: <<b|a>> }]'), /^error: `name` repeats `a`.* installer stops/, IPI],
  [borrowed('hosts: [{ name: <<a|localhost>> }]'), /^warning: `name` must not be `localhost`/],
])

twins('host/network-config', {}, [
  [staticHost(IPV4.replace('.10', '.10<<|/24>>')), /^error: `ip` is `10.0.0.10\/24`/],
  [staticHost("ipv6: { address: [{ ip: 'fd00::1', prefix-length: 12<<8|9>> }] }"), /^error: .*from 0 to 128/],
  [staticHost(IPV4, via('<<10.0.0.1|router>>')), /^error: `next-hop-address` is `router`/],
  [metalHost(nmstate(IPV4.replace('24', '<<32|33>>'))), /^warning: .*will not be provisioned/, IPI],
  [metalHost('networkConfig: <<{ interfaces: [] }|static>>'), /^error: `networkConfig` must be a map/, IPI],
])

twins('host/ntp-server', {}, [
  [cluster(ONE_NODE, "additionalNTPSources: [<<ntp.example.com|''>>]"), /^error: `additionalNTPSources` must be set/],
  [bareMetal('additionalNTPServers: [<<ntp|NTP>>]'), /^error: .* installer stops/, IPI],
  [bareMetal('provisioningNetwork: Disabled, additionalNTPServers: [<<ntp|NTP>>]'), /^warning: .*may not/, IPI],
])

twins('host/role', {}, [
  [vsphere('{ role: <<compute|worker>> }'), /^error: .*should be `compute`/, IPI],
  [agentHost('role: <<master|arbiter>>'), /^error: .*only OpenShift 4.20\+/, { release: '4.19' }],
])

twins('host/root-device', {}, [
  [agentHost("rootDeviceHints: { wwn<<|WithExtension>>: '0x5000' }"), /^error: `wwnWithExtension` must not be set/],
  [metalHost('hardwareProfile: <<default|large>>'), /^warning: `hardwareProfile` is `large`/, IPI],
  [metalHost('rootDeviceHints: { deviceName: <</dev/|>>sda }'), /^warning: /, { ...IPI, release: '4.13' }],
  [metalHost('rootDeviceHints: { deviceName: <</dev/|>>sda }'), /^error: /, { ...IPI, release: '4.14' }],
])
