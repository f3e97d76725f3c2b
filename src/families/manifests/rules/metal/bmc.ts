import { parseAddress } from '../../../../formats/address.ts'
import { BMC_DRIVERS, bmcDriverOf } from '../../../../formats/bmc.ts'
import { DNS_SUBDOMAIN } from '../../../../formats/name.ts'
import { parseUrl } from '../../../../formats/url.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { REFUSALS } from '../../../../model/refusal.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { nearestChoice } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { specOf } from '../common/sample.ts'
import { forMachines, type Machine } from './common/machines.ts'

const DRIVERS = [...BMC_DRIVERS, 'redfish-uefihttp']
const RETIRED = ['ibmc', 'idrac', 'ilo4', 'ilo4-virtualmedia', 'ilo5', 'irmc']
const REFUSED = { consequence: REFUSALS.metal } as const

function isHost(host: string): boolean {
  const isLabel = (label: string): boolean => label.length <= 63
  return parseAddress(host) !== undefined || (DNS_SUBDOMAIN.test(host.toLowerCase()) && host.split('.').every(isLabel))
}

function checkAddress({ address }: Machine, { report }: Context): void {
  const { text = '' } = address
  if (!text.includes('://')) return
  const { name } = bmcDriverOf(text)
  const host = parseUrl(text)?.host
  if (host === undefined || (host && !isHost(host))) {
    report(address, `${address.label} is not a URL with a host name or an IP address.`, REFUSED)
  } else if (RETIRED.includes(name)) {
    report(address, `The BMC driver ${quote(name)} is retired.`, {
      severity: 'warning',
      consequence: 'Newer hubs refuse the BareMetalHost.',
    })
  } else if (!DRIVERS.includes(name)) {
    const meant = nearestChoice(name, DRIVERS)
    report(address, `There is no BMC driver ${quote(name)}.`, {
      ...REFUSED,
      help: 'The scheme names the driver, as in `redfish-virtualmedia` or `redfish-virtualmedia+https`.',
      fix: meant ? fix(`Use the ${quote(meant)} driver`, set(address, meant + text.slice(name.length))) : undefined,
    })
  }
}

function checkAbilities({ address, settings }: Machine, { report }: Context): void {
  if (!address.text) return
  const { name, hasSecureBoot } = bmcDriverOf(address.text)
  const refuse = (field: Field, problem: string): void =>
    report(field, `The BMC driver ${quote(name)} ${problem}.`, { ...REFUSED, related: { 'the BMC address': address } })
  const [mode, mac, raid] = [
    settings.child('bootMode'),
    settings.child('bootMACAddress'),
    settings.get('raid.hardwareRAIDVolumes'),
  ]
  if (mode.text === 'UEFISecureBoot' && !hasSecureBoot) refuse(mode, 'cannot turn secure boot on')
  if (raid.isSet && (name === 'ipmi' || name === 'libvirt')) refuse(raid, 'cannot set up hardware RAID')
  if (mac.isUnset && name === 'libvirt') refuse(mac, 'needs `bootMACAddress`')
}

export default {
  id: 'metal/bmc',
  severity: 'error',
  check: forMachines(checkAddress, checkAbilities),
} satisfies Rule<ManifestCluster>

const host = (scheme: string): Record<string, string> =>
  specOf(
    'bare-metal-host',
    'bootMode: UEFISecureBoot',
    `bmc: { address: '${scheme}://192.168.50.10', credentialsName: bmc }`,
  )

export const page = (): Page => ({
  summary: 'The BMC address of a host names a driver that exists and can do what the host asks for.',
  why:
    'The scheme picks the driver, so a plain `https://` address is refused. IPMI can set up neither secure boot nor ' +
    'RAID. A driver that only older hubs have gets a warning.',
  examples: [
    mutate(host('redfish-virtualmedia'), 'virtualmedia', 'virtual-media'),
    mutate(host('redfish'), 'redfish', 'ipmi'),
    mutate(host('redfish'), 'redfish', 'irmc'),
    mutate(host('redfish'), '50.10', '50.10 '),
  ],
})
