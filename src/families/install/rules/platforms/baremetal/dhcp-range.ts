import { contains, parseAddress, parseCidr, type AddressRange } from '../../../../../formats/address.ts'
import type { Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import { removalOf } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Check, type Context, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import {
  checksProvisioningNetwork,
  hasProvisioningNetwork,
  withProvisioningNetwork,
} from '../../../load/provisioning.ts'
import { platformOf } from '../../../scopes.ts'

const FIXED_ADDRESSES = ['clusterProvisioningIP', 'bootstrapProvisioningIP', 'provisioningNetworkGateway']

type Ends = readonly [start: AddressRange, end: AddressRange]

function endsOf(text: string | undefined): Ends | undefined {
  const [first, last, ...more] = text?.split(',').map(parseAddress) ?? []
  return first && last && !more.length ? [first, last] : undefined
}

const TWO_ADDRESSES: Format = {
  expected: 'two IP addresses with only a comma between them',
  test: (text) => endsOf(text) !== undefined,
  repair: (text) => text.trim().replace(/[\s,-]+/, ','),
}

function checkInNetwork(ends: Ends, baremetal: Field, { report }: Context): boolean {
  const [range, network] = [baremetal.child('provisioningDHCPRange'), baremetal.child('provisioningNetworkCIDR')]
  const cidr = parseCidr(network.text)
  if (!cidr || ends.every((end) => contains(cidr, end))) return true
  const problem = `The DHCP range ${range.shown} must lie in the provisioning network, ${network.shown}.`
  report(range.isWritten ? range : network, problem, {
    consequence: INSTALLER_STOPS,
    related: { 'the provisioning network': network },
  })
  return false
}

function checkFixedAddresses([start, end]: Ends, baremetal: Field, { report, target }: Context): void {
  const range = baremetal.child('provisioningDHCPRange')
  for (const field of FIXED_ADDRESSES.map((key) => baremetal.child(key))) {
    const address = parseAddress(field.text)
    if (!address || !contains({ ...start, last: end.last }, address)) continue
    report(field.isWritten ? field : range, `${field.label} is ${field.shown}, inside the DHCP range ${range.shown}.`, {
      consequence: 'A host may be given the same address.',
      help: 'Move one of them.',
      related: field.isWritten ? { 'the DHCP range': range } : { 'the address': field },
      subject: field.name,
      offers: range.isWritten ? [removalOf(range)] : [],
      severity: target.isRelease('4.6+') ? 'error' : 'warning',
    })
  }
}

const checkPlacement: Check<InstallCluster> = ({ config }, context) => {
  const baremetal = config.get('platform.baremetal')
  const ends = endsOf(baremetal.child('provisioningDHCPRange').text)
  if (!ends || !hasProvisioningNetwork(baremetal)) return
  if (checkInNetwork(ends, baremetal, context)) checkFixedAddresses(ends, baremetal, context)
}

export default {
  id: 'baremetal/dhcp-range',
  severity: 'error',
  releases: '4.4+',
  check: onlyIf(
    checksProvisioningNetwork,
    allOf(
      table(platformOf('baremetal'), [
        {
          at: 'provisioningDHCPRange',
          format: TWO_ADDRESSES,
          when: withProvisioningNetwork,
        },
      ]),
      checkPlacement,
    ),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The DHCP range lies in the provisioning network and leaves out its fixed addresses.',
  why:
    'By default the bootstrap machine takes the second address of the network, the cluster takes the third, and DHCP ' +
    'starts at the tenth.',
  examples: [
    mutate(bareMetal('provisioningDHCPRange: 172.22.0.10,172.22.0.99'), '0.10,', '0.1,', { method: 'ipi' }),
    mutate(bareMetal('provisioningDHCPRange: 172.22.0.10,172.22.0.99'), '10,', '10-', { method: 'ipi' }),
  ],
})
