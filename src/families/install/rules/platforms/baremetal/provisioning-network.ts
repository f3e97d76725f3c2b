import { formatCidr, parseCidr } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import { setTo } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import { quote } from '../../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import {
  checksProvisioningNetwork,
  hasProvisioningNetwork,
  withProvisioningNetwork,
} from '../../../load/provisioning.ts'
import { platformOf } from '../../../scopes.ts'

const DEFAULT_DHCP_START = 10n

const checkCidr: Check<InstallCluster> = ({ config }, { report, target }) => {
  const baremetal = config.get('platform.baremetal')
  const field = baremetal.child('provisioningNetworkCIDR')
  const cidr = parseCidr(field.text)
  if (!cidr || !hasProvisioningNetwork(baremetal)) return
  const isManaged = baremetal.child('provisioningNetwork').text === 'Managed'
  const hasNoRange = baremetal.count !== undefined && !baremetal.child('provisioningDHCPRange').isWritten
  if (!cidr.isAligned && target.isRelease('4.10+')) {
    const aligned = formatCidr(cidr)
    report(field, `${field.shown} has host bits set.`, {
      consequence: INSTALLER_STOPS,
      help: `Write the network as ${quote(aligned)}.`,
      fix: setTo(field, aligned),
    })
  } else if (isManaged && cidr.last - cidr.first < DEFAULT_DHCP_START && hasNoRange) {
    report(field, `${field.shown} is too small for the default DHCP range.`, {
      consequence: INSTALLER_STOPS,
      help: 'Set `provisioningDHCPRange`.',
    })
  } else if (isManaged && cidr.family === 6 && cidr.prefix < 64 && target.isRelease('4.9+')) {
    report(field, `${field.shown} is too large for the DHCP server of a managed provisioning network.`, {
      consequence: INSTALLER_STOPS,
      help: 'Use a /64 or smaller.',
    })
  } else if (isManaged && cidr.family === 6 && cidr.prefix !== 64 && target.isRelease('4.4-4.6')) {
    report(field, `${field.shown} is not a /64, which the DHCP server of this release takes it to be.`, {
      severity: 'warning',
      consequence: 'The hosts will not boot from the network.',
    })
  }
}

export default {
  id: 'baremetal/provisioning-network',
  severity: 'error',
  check: allOf(
    table(platformOf('baremetal'), [{ at: 'provisioningNetwork', oneOf: ['Managed', 'Unmanaged', 'Disabled'] }]),
    onlyIf(
      checksProvisioningNetwork,
      allOf(
        checkCidr,
        table(platformOf('baremetal'), [
          {
            at: 'provisioningNetworkInterface',
            required: true,
            when: withProvisioningNetwork,
            releases: '4.4-4.8',
          },
        ]),
      ),
    ),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The provisioning network has a known mode and a usable range.',
  why:
    'Hosts boot over this network unless it is `Disabled`. Up to 4.8 the installer also needs the name of the ' +
    'interface that the hosts have on it.',
  examples: [
    mutate(bareMetal('provisioningNetwork: Disabled'), 'Disabled', 'disabled'),
    mutate(bareMetal('provisioningNetworkCIDR: 172.22.0.0/24'), '0.0/24', '0.1/24', { method: 'ipi' }),
  ],
})
