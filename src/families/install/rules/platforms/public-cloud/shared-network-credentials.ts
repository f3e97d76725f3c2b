import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { not } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { wholeConfig } from '../../../scopes.ts'
import { onCloud } from './sample.ts'

export default {
  id: 'public-cloud/shared-network-credentials',
  severity: 'error',
  releases: '4.12+',
  check: table(wholeConfig, [
    {
      at: ['platform.aws.hostedZoneRole', 'platform.gcp.networkProjectID'],
      when: { credentialsMode: not('Passthrough', 'Manual') },
      forbidden: true,
      consequence: INSTALLER_STOPS,
      help: 'Set `credentialsMode` to `Passthrough` or `Manual`.',
    },
  ]),
} satisfies Rule<InstallCluster>

const SHARED_NETWORK = [
  'networkProjectID: host-project',
  'network: shared',
  'controlPlaneSubnet: control',
  'computeSubnet: compute',
]

export const page = (): Page => ({
  summary:
    "A cluster that uses another account's DNS zone or network has `credentialsMode` set to `Passthrough` or `Manual`.",
  why:
    'Credentials that the cluster mints for itself have no rights in the other account. This concerns ' +
    '`hostedZoneRole` on AWS and `networkProjectID` on GCP.',
  examples: [
    mutate(
      `
        credentialsMode: Passthrough${onCloud('gcp', ...SHARED_NETWORK)}`,
      'Passthrough',
      'Mint',
    ),
  ],
})
