import { bmcDriverOf } from '../../../../../formats/bmc.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { onlyIf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { installerStops } from '../../../consequences.ts'
import { checksHosts } from '../../../load/baremetal.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'

function lacksSecureBoot(host: Field): boolean {
  const address = host.get('bmc.address').text
  return address !== undefined && !bmcDriverOf(address).hasSecureBoot
}

export default {
  id: 'baremetal/boot-mode',
  severity: 'error',
  releases: '4.6+',
  check: onlyIf(
    checksHosts,
    table(within(platformOf('baremetal'), 'hosts.*'), [
      {
        at: 'bootMode',
        oneOfByRelease: { '4.6+': ['UEFI', 'legacy'], '4.8+': ['UEFISecureBoot'] },
        aliases: { bios: 'legacy' },
      },
      {
        at: 'bootMode',
        noneOf: ['UEFISecureBoot'],
        when: lacksSecureBoot,
        releases: '4.10+',
        consequence: installerStops("this host's BMC driver cannot turn secure boot on"),
        help: 'Use a Redfish driver.',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A host has a boot mode that exists and that its BMC driver can set.',
  why:
    'The modes are `UEFI`, `UEFISecureBoot` and, in lower case, `legacy`. The `ipmi`, `idrac` and `ibmc` drivers ' +
    'cannot turn secure boot on.',
  examples: [mutate(bareMetal('    bootMode: legacy'), 'legacy', 'Legacy', { method: 'ipi' })],
})
