import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksProvisioningNetwork } from '../../../load/provisioning.ts'
import { platformOf } from '../../../scopes.ts'

export default {
  id: 'baremetal/bmc',
  severity: 'error',
  releases: '4.5+',
  check: onlyIf(
    checksProvisioningNetwork,
    allOf(
      table(within(platformOf('baremetal'), 'hosts.*'), [
        { at: 'bmc', required: true },
        { at: 'bmc.address', required: true, when: (host) => host.child('bmc').isSet },
        {
          at: ['bmc.username', 'bmc.password'],
          required: true,
          when: (host, { input }) => host.child('bmc').isSet && !input.isEmbedded,
        },
      ]),
      table(platformOf('baremetal'), [{ at: 'hosts.*.bmc.address', unique: true }]),
    ),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Every bare metal host has a BMC with its own address, a user name and a password.',
  why:
    'The installer powers hosts on and boots them through their management controllers. The agent-based installer ' +
    'needs no BMCs, but once one host has one, it asks them of all.',
  examples: [mutate(bareMetal(), 'username: admin', "username: ''", { method: 'ipi' })],
})
