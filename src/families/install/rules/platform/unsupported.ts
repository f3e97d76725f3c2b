import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

export default {
  id: 'platform/unsupported',
  severity: 'error',
  check: table(wholeConfig, [
    {
      at: 'platform.ovirt',
      forbidden: true,
      releases: '4.14+',
      consequence: installerStops('it dropped oVirt in OpenShift 4.14'),
    },
    {
      at: 'platform.libvirt',
      forbidden: true,
      severity: 'warning',
      consequence: 'Only an installer built with the `libvirt` tag takes this platform.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The release must still install on the platform.',
  why:
    'From OpenShift 4.14 the installer reads the oVirt section but refuses it. libvirt works only with an installer ' +
    'built for development. A platform that a release does not know at all is an unknown key.',
  examples: [{ wrong: 'platform:\n  ovirt: {}', right: 'platform:\n  none: {}' }],
})
