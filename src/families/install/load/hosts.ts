import type { IpFamily } from '../../../formats/address.ts'
import { nmstateAddressing, staticAddress, type Addressing } from '../../../model/addressing.ts'
import { cardsIn, type Cards, type Host as PlannedHost } from '../../../model/host.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

type HostForm = 'agent' | 'baremetal' | 'vsphere'

function deviceAddressing(device: Field): Addressing {
  const list = device.child('ipAddrs')
  const addresses = list.children.map((field) => {
    const [text, prefix] = field.text?.split('/') ?? []
    return staticAddress(field, text, prefix)
  })
  const gateways = [device.child('gateway')].filter((gateway) => !gateway.isUnset)
  return { addresses, gateways, mayHaveMore: () => list.count === undefined }
}

/** An entry in one of the three lists of hosts. It reads nothing until it is asked, so a long list is cheap. */
export class Host implements PlannedHost {
  readonly form: HostForm
  readonly entry: Field
  #read: Addressing | undefined

  constructor(form: HostForm, entry: Field) {
    this.form = form
    this.entry = entry
  }

  get name(): Field {
    return this.entry.child(this.form === 'agent' ? 'hostname' : 'name')
  }

  get role(): Field {
    return this.entry.child('role')
  }

  get network(): Field {
    return this.entry.child('networkConfig')
  }

  get bmc(): Field {
    return this.entry.get('bmc.address')
  }

  get bootMac(): Field | undefined {
    return this.form === 'baremetal' ? this.entry.child('bootMACAddress') : undefined
  }

  get cards(): Cards | undefined {
    return this.form === 'agent' ? cardsIn(this.entry) : undefined
  }

  get rootDeviceHints(): Field {
    return this.entry.child('rootDeviceHints')
  }

  get hardwareProfile(): Field {
    return this.entry.child('hardwareProfile')
  }

  get #addressing(): Addressing {
    return (this.#read ??=
      this.form === 'vsphere' ? deviceAddressing(this.entry.child('networkDevice')) : nmstateAddressing(this.network))
  }

  get addresses(): Addressing['addresses'] {
    return this.#addressing.addresses
  }

  get gateways(): Addressing['gateways'] {
    return this.#addressing.gateways
  }

  mayHaveMore(family: IpFamily): boolean {
    return this.#addressing.mayHaveMore(family)
  }
}

export interface ListedHosts {
  readonly list: Field
  readonly hosts: readonly Host[]
}

export function listedHostsOf({ agent, config }: InstallCluster, form: HostForm): ListedHosts {
  const list = (form === 'agent' ? agent : config.child('platform').child(form)).child('hosts')
  return { list, hosts: list.children.filter((entry) => entry.isPresent).map((entry) => new Host(form, entry)) }
}
