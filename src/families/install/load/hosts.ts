import {
  ADDRESS_BITS,
  cidrAround,
  parseAddress,
  type AddressRange,
  type Cidr,
  type IpFamily,
} from '../../../formats/address.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

/** An address that a host is given without DHCP. */
interface StaticAddress {
  readonly field: Field
  /** Without a prefix length, and not yet known to be well formed. Missing for a placeholder. */
  readonly text: string | undefined
  readonly address: AddressRange | undefined
  readonly prefixLength: number | undefined
}

/** A machine that one of the files lists, whichever of the three forms it is written in. */
export interface Host {
  readonly form: 'agent' | 'baremetal' | 'vsphere'
  readonly entry: Field
  readonly name: Field
  readonly role: Field
  /** The URL of its management controller. */
  readonly bmc: Field
  /** Its NMState document. */
  readonly network: Field
  readonly addresses: readonly StaticAddress[]
  readonly gateways: readonly Field[]
}

/** The hosts of agent-config, then those of the bare metal or vSphere section. */
export const hostsOf = memoizedLatest(({ agent, config }: InstallCluster): readonly Host[] => {
  const listed = (list: Field, form: Host['form']): Host[] =>
    list.children.filter((entry) => entry.isPresent).map((entry) => hostOf(entry, form))
  return [
    ...listed(agent.child('hosts'), 'agent'),
    ...listed(config.get('platform.baremetal.hosts'), 'baremetal'),
    ...listed(config.get('platform.vsphere.hosts'), 'vsphere'),
  ]
})

/** The hosts whose names, roles and networks count: where agent-config lists any, install-config's are passed over. */
export function hostsInUse(cluster: InstallCluster): readonly Host[] {
  const hosts = hostsOf(cluster)
  return hosts[0]?.form === 'agent' ? hosts.filter(({ form }) => form === 'agent') : hosts
}

function hostOf(entry: Field, form: Host['form']): Host {
  const network = entry.child('networkConfig')
  return {
    form,
    entry,
    name: entry.child(form === 'agent' ? 'hostname' : 'name'),
    role: entry.child('role'),
    bmc: entry.get('bmc.address'),
    network,
    ...(form === 'vsphere' ? deviceAddresses(entry.child('networkDevice')) : nmstateAddresses(network)),
  }
}

function deviceAddresses(device: Field): Pick<Host, 'addresses' | 'gateways'> {
  const addresses = device.all('ipAddrs.*').map((field) => {
    const [text, prefix] = field.text?.split('/') ?? []
    return staticAddress(field, text, prefix)
  })
  return { addresses, gateways: device.all('gateway').filter((gateway) => !gateway.isUnset) }
}

function nmstateAddresses(network: Field): Pick<Host, 'addresses' | 'gateways'> {
  const addresses = network
    .all('interfaces.*')
    .flatMap((link) => [link.child('ipv4'), link.child('ipv6')])
    .filter((family) => family.child('enabled').flag !== false)
    .flatMap((family) => family.all('address.*'))
    .map((item) => staticAddress(item.child('ip'), item.child('ip').text, item.child('prefix-length').text))
  return { addresses, gateways: network.all('routes.config.*.next-hop-address').filter((hop) => !hop.isUnset) }
}

function staticAddress(field: Field, text: string | undefined, prefix: string | undefined): StaticAddress {
  return { field, text, address: parseAddress(text), prefixLength: prefix ? Number(prefix) : undefined }
}

/** Whether the host has addresses of this family, and can have none but those that we read. */
export function isFullyStatic({ form, entry, network, addresses }: Host, family: IpFamily): boolean {
  if (!addresses.every(({ address }) => address) || !addresses.some(({ address }) => address?.family === family)) {
    return false
  }
  if (form === 'vsphere') return entry.get('networkDevice.ipAddrs').count !== undefined
  const links = network.child('interfaces')
  return links.count !== undefined && links.all(`*.ipv${family}`).every(isStaticOnly)
}

function isStaticOnly(settings: Field): boolean {
  const isOff = (option: Field): boolean => option.isUnset || option.flag === false
  if (settings.child('enabled').flag === false) return true
  return (
    isOff(settings.child('dhcp')) && isOff(settings.child('autoconf')) && settings.child('address').count !== undefined
  )
}

/** The network that a static address is on, where both of its parts are well formed. */
export function subnetOf({ address, prefixLength = NaN }: StaticAddress): Cidr | undefined {
  const isValid =
    address && Number.isInteger(prefixLength) && prefixLength >= 0 && prefixLength <= ADDRESS_BITS[address.family]
  return isValid ? cidrAround(address, prefixLength) : undefined
}
