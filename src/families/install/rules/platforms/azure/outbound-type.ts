import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { not, SET, UNSET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { subnetCount } from './common/conditions.ts'

const at = 'outboundType'
const SINGLE_ZONE = 'NATGatewaySingleZone'
const MULTI_ZONE = 'NATGatewayMultiZone'
const TYPES = {
  '4.6+': ['Loadbalancer', 'UserDefinedRouting'],
  '4.14-4.19': ['NatGateway'],
  '4.20+': [SINGLE_ZONE],
  '4.21+': [MULTI_ZONE],
}

export default {
  id: 'azure/outbound-type',
  severity: 'error',
  releases: '4.6+',
  check: table(platformOf('azure'), [
    { at, oneOfByRelease: TYPES, aliases: { natgateway: SINGLE_ZONE } },
    {
      at,
      when: { virtualNetwork: UNSET },
      noneOf: ['UserDefinedRouting'],
      consequence: installerStops('the routes must exist already, and so must the network'),
    },
    {
      at,
      when: { '/featureSet': not('TechPreviewNoUpgrade') },
      releases: '4.14-4.19',
      noneOf: ['NatGateway'],
      consequence: installerStops('it needs `TechPreviewNoUpgrade`'),
    },
    { at, when: { virtualNetwork: SET }, releases: '4.14-4.20', noneOf: ['NatGateway', SINGLE_ZONE] },
    { at, when: { '/publish': 'Internal' }, releases: '4.21+', noneOf: [SINGLE_ZONE, MULTI_ZONE] },
    {
      at,
      when: { '/publish': 'Mixed', '/operatorPublishingStrategy.ingress': 'Internal' },
      releases: '4.21+',
      noneOf: [SINGLE_ZONE, MULTI_ZONE],
    },
    {
      at,
      when: (azure) => (subnetCount(azure, 'node') ?? 0) > 1,
      noneOf: [SINGLE_ZONE],
      consequence: installerStops('several compute subnets need `NATGatewayMultiZone`'),
    },
    {
      at,
      when: (azure) => subnetCount(azure, 'node') === 1,
      noneOf: [MULTI_ZONE],
      consequence: installerStops('one compute subnet needs `NATGatewaySingleZone`'),
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`outboundType` is one that the release has, and suits the network.',
  why:
    '`UserDefinedRouting` needs an existing network. `NatGateway` was a technology preview from 4.14 to 4.19, and ' +
    'became `NATGatewaySingleZone` in 4.20. Up to that release a NAT gateway needs a network that the installer ' +
    'makes. From 4.21 it needs a public ingress, and one compute subnet for a single zone or several for ' +
    '`NATGatewayMultiZone`.',
  examples: [
    mutate(onCloud('azure', 'outboundType: Loadbalancer'), 'Loadbalancer', 'LoadBalancer'),
    mutate(onCloud('azure', 'outboundType: NATGatewaySingleZone'), 'NATGatewaySingleZone', 'NatGateway'),
  ],
})
