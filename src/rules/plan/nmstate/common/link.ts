import type { IpFamily } from '../../../../formats/address.ts'
import { staticAddress, type StaticAddress } from '../../../../model/addressing.ts'
import type { Field } from '../../../../syntax/field.ts'
import { isOff, isOn } from './values.ts'

/** The section that lists the ports, for the types that have some. */
const PORT_SECTIONS = new Map([
  ['bond', 'link-aggregation'],
  ['linux-bridge', 'bridge'],
  ['ovs-bridge', 'bridge'],
  ['vrf', 'vrf'],
])

const MODE_NUMBERS = { 'active-backup': '1', 'balance-xor': '2', 'balance-alb': '6' }

/** A section's list of ports, under either of its names. */
export function portListOf(section: Field): Field {
  const ports = section.child('ports')
  return ports.isPresent ? ports : section.child('port')
}

function namesOfPort(port: Field): Field[] {
  if (port.value?.kind !== 'map') return [port]
  const bond = port.child('link-aggregation')
  return bond.isAbsent ? [port.child('name')] : portListOf(bond).all('*.name')
}

/** The `ipv4` or `ipv6` of an interface. */
class Stack {
  readonly family: IpFamily
  readonly settings: Field
  /** It is neither on nor off where a template decides. */
  readonly isOn: boolean
  readonly isOff: boolean
  /** It may take addresses from DHCP or a router, once it is on. */
  readonly mayBeDynamic: boolean
  /** It may get an address, once it is on. */
  readonly mayHaveAddress: boolean
  #addresses: readonly StaticAddress[] | undefined

  constructor(family: IpFamily, settings: Field) {
    const enabled = settings.child('enabled')
    this.family = family
    this.settings = settings
    this.isOn = isOn(enabled)
    this.isOff = isOff(enabled)
    this.mayBeDynamic = !isOff(settings.child('dhcp')) || !isOff(settings.child('autoconf'))
    this.mayHaveAddress = this.mayBeDynamic || !settings.child('address').isUnset
  }

  get addresses(): readonly StaticAddress[] {
    return (this.#addresses ??= this.settings.existing('address.*').map((item) => {
      const ip = item.child('ip')
      return staticAddress(ip, ip.text, item.child('prefix-length').text)
    }))
  }
}

/** An entry of `interfaces`. */
export class Link {
  readonly field: Field
  readonly name: Field
  /** Missing where a template decides. */
  readonly type: string | undefined
  readonly state: string | undefined
  /** What NMState tells entries apart by. An OVS bridge is no device of the kernel, so it may share a name with one. */
  readonly key: string | undefined
  readonly stacks: readonly [ipv4: Stack, ipv6: Stack]

  constructor(field: Field) {
    const [type, state] = [field.child('type'), field.child('state')]
    this.field = field
    this.name = field.child('name')
    this.type = type.isUnset ? 'ethernet' : type.text
    this.state = state.isUnset ? 'up' : state.text
    this.key = this.type && this.name.text && `${this.type === 'ovs-bridge'} ${this.name.text}`
    this.stacks = [new Stack(4, field.child('ipv4')), new Stack(6, field.child('ipv6'))]
  }

  get isSetUp(): boolean {
    return this.field.value?.kind === 'map' && (this.state === 'up' || this.state === 'down')
  }

  /** All that others may call it. */
  get names(): Field[] {
    return [this.name, ...this.field.existing('profile-name'), ...this.field.existing('alt-names.*.name')]
  }

  /** The settings of its own type, such as `vlan`. */
  get section(): Field {
    return this.field.child(PORT_SECTIONS.get(this.type ?? '') ?? this.type ?? '')
  }

  /** The interface that it is layered on. */
  get base(): Field {
    return this.section.child('base-iface')
  }

  /** Its list of ports, for a type that has one. */
  get portList(): Field | undefined {
    if (!PORT_SECTIONS.has(this.type ?? '')) return undefined
    const list = portListOf(this.section)
    return list.isAbsent ? this.section.child('ports-config') : list
  }

  /** The names of its ports. */
  get ports(): Field[] {
    const list = this.portList
    return list?.value?.kind === 'list' ? list.children.flatMap(namesOfPort) : []
  }

  /** Whether it is a bond in this mode, by name or by number. */
  hasMode(mode: keyof typeof MODE_NUMBERS): boolean {
    const { text } = this.section.child('mode')
    return this.type === 'bond' && (text === mode || text === MODE_NUMBERS[mode])
  }

  ip(family: IpFamily): Stack {
    return this.stacks[family === 4 ? 0 : 1]
  }
}
