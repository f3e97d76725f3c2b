import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { inSovereignGcp, platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'gcp/network',
  severity: 'error',
  releases: '4.3+',
  check: table(platformOf('gcp'), [
    { at: 'network', needs: ['controlPlaneSubnet', 'computeSubnet'] },
    { at: ['networkProjectID', 'controlPlaneSubnet', 'computeSubnet', 'endpoint'], needs: 'network' },
    { at: 'dns.privateZone', needs: ['networkProjectID', 'dns.privateZone.name'] },
    { at: 'endpoint.name', when: { endpoint: SET }, required: true },
    { at: 'userProvisionedDNS', when: { endpoint: SET }, noneOf: ['Enabled'] },
    {
      at: 'endpoint',
      when: inSovereignGcp,
      releases: '4.23+',
      forbidden: true,
      consequence: installerStops('a sovereign cloud takes no other endpoint'),
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An existing network comes with both its subnets, and is given wherever another key needs one.',
  why:
    'A shared VPC and a private service endpoint need an existing network. A private DNS zone in another project ' +
    'needs a shared VPC.',
  examples: [
    mutate(
      onCloud('gcp', 'network: shared', 'controlPlaneSubnet: control', 'computeSubnet: compute'),
      'computeSubnet: compute',
      '',
    ),
  ],
})
