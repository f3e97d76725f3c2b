import { parseUrl } from './url.ts'

/** How the provisioning service talks to a management controller. */
interface BmcDriver {
  readonly name: string
  readonly hasVirtualMedia: boolean
  readonly hasSecureBoot: boolean
}

const WITHOUT_SECURE_BOOT = ['ipmi', 'libvirt', 'ibmc', 'idrac']

export const BMC_DRIVERS = [
  ...WITHOUT_SECURE_BOOT,
  ...['redfish', 'idrac', 'ilo4', 'ilo5'].map((family) => `${family}-virtualmedia`),
  'redfish',
  'idrac-redfish',
  'ilo5-redfish',
  'ilo4',
  'ilo5',
  'irmc',
]

/** The driver that a BMC address asks for, which may not exist. An address without a scheme means IPMI. */
export function bmcDriverOf(address: string): BmcDriver {
  const scheme = /^([a-z][a-z\d+.-]*):\/\//i.exec(address)?.[1] ?? 'ipmi'
  const name = scheme.toLowerCase().replace(/\+https?$/, '')
  return { name, hasVirtualMedia: name.endsWith('-virtualmedia'), hasSecureBoot: !WITHOUT_SECURE_BOOT.includes(name) }
}

/** What a Redfish address names below the root of the service, such as `Systems/1`. */
export function redfishResourceOf(address: string | undefined): string | undefined {
  if (address === undefined || !/redfish|^(?:idrac|ilo5)-virtualmedia$/.test(bmcDriverOf(address).name))
    return undefined
  const [empty, service, version, ...steps] = parseUrl(address)?.path.split('/') ?? []
  return empty === '' && service === 'redfish' && version === 'v1' ? steps.filter(Boolean).join('/') : undefined
}

const BMC_ADDRESS = /^(?:([a-z][\w+.-]*):\/\/)?(?:[^/]*@)?(\[[^\]]+\]|[^/:?#]+)(?::(\d+))?([/?].*)?$/i

/** What tells one server from another: the host, port and path of its controller, whatever the driver. */
export function bmcIdentityOf(address = ''): string | undefined {
  const [, scheme = 'ipmi', host, port, path = ''] = BMC_ADDRESS.exec(address) ?? []
  if (!host) return undefined
  const usual = /^(?:ipmi|libvirt)$/i.test(scheme) ? '623' : /\+http$/i.test(scheme) ? '80' : '443'
  return `${host.toLowerCase()}${port && port !== usual ? `:${port}` : ''}${path.replace(/\/$/, '')}`
}
