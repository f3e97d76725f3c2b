import { faults, passes } from './table.ts'

const UUID = '3f9a1c52-7b4e-4d08-9a61-5c2e8f7d1b30'
const NAMES = ['APIServer', 'OAuthServer', 'Konnectivity', 'Ignition']
const service = (type, index) => `{ service: ${NAMES[index]}, servicePublishingStrategy: { type: ${type} } }`
const services = (...types) => `services: [${types.map(service).join(', ')}]`
const routes = (api) => services(api, 'Route', 'Route', 'Route')
const azure = (members) => `platform: { type: Azure, azure: { ${members} } }`
const provider = (members) => `configuration.authentication.oidcProviders: [{ name: a, ${members} }]`
const ovn = (members) => `operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig: { ${members} }`
const balancer = (scope, members) =>
  `operatorConfiguration.ingressOperator.endpointPublishingStrategy.loadBalancer: ` +
  `{ scope: ${scope}, providerParameters: { ${members} } }`
const nlb = (members) => balancer('External', `type: AWS, aws: { type: NLB, networkLoadBalancer: { ${members} } }`)
const placement = (members) => `platform: { type: AWS, aws: { placement: { ${members} } } }`
const aws = (members) => `platform: { type: AWS, aws: { ${members} } }`
const TAGS = aws("resourceTags: [{ key: 'a b', value: c }]")

faults('hosted/services', 'HostedCluster', [
  ['at least 4', services('Route', 'Route', 'Route')],
  ['at least 3', services('Route', 'Route'), 'platform.type: IBMCloud'],
  ['needs `nodePort`', routes('NodePort')],
  ['an IP address', routes('NodePort, nodePort: { address: master0 }')],
  ['`Ignition` must be published', services('Route', 'Route', 'Route', 'LoadBalancer'), azure('')],
])
faults(
  'hosted/services',
  'HostedCluster',
  [
    ['`nodePort` can be set only', routes('None, nodePort: { address: 10.0.0.1 }')],
    [
      'named certificate',
      routes('LoadBalancer, loadBalancer: { hostname: api.example.com }'),
      'configuration.apiServer.servingCerts.namedCertificates: [{ names: [api.example.com] }]',
    ],
  ],
  'warning',
)

faults('hosted/cluster', 'HostedCluster', [
  ['no white space', "release.image: 'registry.example.com/release: 4.21.3'"],
  ['a URL', 'issuerURL: issuer.example.com'],
  ['a time', 'pausedUntil: tomorrow'],
  ['at most 20', `nodeSelector: { ${Array.from({ length: 21 }, (_, index) => `k${index}: a`).join(', ')} }`],
  ['`balancingIgnoredLabels`', 'autoscaling.balancingIgnoredLabels: [a/b/c]'],
  ['at most 1', 'etcd: { managementType: Managed, managed: { storage: { restoreSnapshotURL: [s3://a, s3://b] } } }'],
  ['needs `karpenter`', 'autoNode.provisionerConfig.name: Karpenter'],
  ['`agent` must be set', 'platform.type: Agent'],
  ['`aws` must be set', 'platform.type: AWS'],
  ['`azure` must be set', 'platform.type: Azure'],
  ['a UUID', 'clusterID: 3f9a1c52-7b4e-4d08-9a61-5c2e8f7d1b3z'],
])
faults(
  'hosted/cluster',
  'HostedCluster',
  [['`s3://`', 'etcd: { managementType: Managed, managed: { storage: { restoreSnapshotURL: [http://a] } } }']],
  'warning',
)

faults('hosted/cloud', 'HostedCluster', [
  ['an ID of the form', azure('subnetID: default')],
  ['a UUID', azure(`private: { privateLink: { additionalAllowedSubscriptions: [${UUID.replace('3', 'z')}] } }`)],
  ['an ID of the form', azure('containerRegistry: { credentials: { managedIdentity: { resourceID: a } } }')],
  ['lower-case', azure('private: { swift: { podNetworkInstance: A } }')],
  [
    '`workloadIdentities` needs',
    azure('private: { type: PrivateLink }, azureAuthenticationConfig: { workloadIdentities: {} }'),
  ],
  ['needs `private`', azure('topology: Private')],
  ['together', `secretEncryption.kms.azure: { kms: {}, workloadIdentity: { clientID: ${UUID} } }`],
  ['`azure` needs', 'secretEncryption.kms.azure: {}'],
  [
    'vault of the active key',
    'secretEncryption.kms.azure: { kms: {}, activeKey: { keyVaultName: a }, backupKey: { keyVaultName: b } }',
  ],
])
faults(
  'hosted/cloud',
  'HostedCluster',
  [
    ['`key`', TAGS],
    ['an ARN', 'secretEncryption.kms.aws.activeKey.arn: a'],
    ['`https://`', 'secretEncryption.kms.ibmcloud.keyList: [{ url: http://a }]'],
  ],
  'warning',
)

faults('hosted/configuration', 'HostedCluster', [
  [
    'repeats',
    provider('issuer: { audiences: [a], issuerURL: https://a.example.com, discoveryURL: https://a.example.com }'),
  ],
  [
    'a domain of your own',
    provider('claimMappings: { username: { claim: a }, extra: [{ key: a.k8s.io/b, valueExpression: a }] }'),
  ],
  ['together', provider('claimMappings: { username: { claim: a }, groups: { claim: a, expression: a } }')],
  ['must not be `Prefix`', provider('claimMappings: { username: { expression: a, prefixPolicy: Prefix } }')],
  ['`claim` must be set', provider('claimMappings: { username: { claim: a }, uid: {} }')],
  ['together', provider('claimMappings: { username: { claim: a, expression: a } }')],
  ['`sourcePlacement`', 'configuration.network.networkDiagnostics: { mode: Disabled, sourcePlacement: {} }'],
  ['`floatingIP` must not', balancer('Internal', 'type: OpenStack, openstack: { floatingIP: 10.0.0.1 }')],
  ['an IP', balancer('External', 'type: OpenStack, openstack: { floatingIP: a }')],
  ['`subnets` needs', nlb('subnets: {}')],
  ['repeats', nlb('subnets: { names: [a, a] }')],
  ['no comma', nlb("subnets: { names: ['a,b'] }")],
  ['`eipalloc-`', nlb('eipAllocations: [eipalloc-0123456789abcdefz]')],
  ['one for each', nlb('subnets: { names: [a, b] }, eipAllocations: [eipalloc-0123456789abcdef0]')],
])
faults(
  'hosted/configuration',
  'HostedCluster',
  [
    ['no user, query', provider("issuer: { audiences: [a], issuerURL: 'https://a.example.com/#b' }")],
    ['needs `requiredClaim`', provider('claimValidationRules: [{ type: RequiredClaim }]')],
    [
      'together',
      'configuration.image.registrySources: { allowedRegistries: [quay.io], blockedRegistries: [docker.io] }',
    ],
    ['no scheme', 'configuration.image.registrySources.insecureRegistries: [http://a.example.com]'],
  ],
  'warning',
)

faults('hosted/network', 'HostedCluster', [
  ['`allowedCIDRBlocks`', 'networking.apiServer.allowedCIDRBlocks: [10.0.0.1]'],
  ['repeats', 'networking.machineNetwork: [{ cidr: 172.31.0.0/16 }]', 'platform.type: IBMCloud'],
  ['`advertiseAddress`', 'networking.apiServer.advertiseAddress: api'],
  ['holds', 'networking.apiServer.advertiseAddress: 172.31.0.1'],
  ['another IP family', "networking.serviceNetwork: [{ cidr: 'fd02::/112' }]"],
  ['`Other`', 'networking.allocateNodeCIDRs: Enabled'],
  ['`Other`', 'operatorConfiguration.clusterNetworkOperator.disableMultiNetwork: true'],
  ['must not be set', 'networking.networkType: Other', ovn('mtu: 1400')],
  ['at most 30', ovn('v4InternalSubnet: 100.64.0.0/31')],
  ['IPv6 network', ovn('v6InternalSubnet: 100.64.0.0/16')],
  ['overlaps', ovn('ipv4: { internalJoinSubnet: 100.64.0.0/16, internalTransitSwitchSubnet: 100.64.0.0/16 }')],
])
faults('network/overlap', 'HostedCluster', [['overlaps', 'networking.machineNetwork: [{ cidr: 10.0.0.0/8 }]']])
faults('network/cidr', 'HostedCluster', [['`cidr`', 'networking.machineNetwork: [{ cidr: 10.0.0.0/33 }]']])
passes('HostedCluster', [
  [
    routes('NodePort, nodePort: { address: 10.0.0.1, port: 6443 }'),
    'configuration.network.serviceNodePortRange: 6000-32767',
  ],
  ['networking.machineNetwork: [{ cidr: 10.132.0.0/16 }]', 'platform.type: IBMCloud'],
  ["configuration.image.registrySources.allowedRegistries: ['*.example.com', 'mirror:5000', quay.io/openshift]"],
])

faults('hosted/node-pool', 'NodePool', [
  ['lower-case', 'clusterName: edge.one'],
  ['no white space', "release.image: 'a b'"],
  ['a time', 'pausedUntil: never'],
  ['at least 1', 'autoScaling: { min: 0, max: 2 }'],
  ['`value`', "taints: [{ key: a, value: 'b c', effect: NoSchedule }]"],
  ['`rollingUpdate` must be set', 'management: { upgradeType: Replace, replace: { strategy: RollingUpdate } }'],
  ['`arch`', 'arch: ppc64le'],
  ['`arch`', 'arch: arm64', 'platform.type: KubeVirt'],
  ['`arch`', 'arch: arm64', 'platform.type: OpenStack'],
  ['`arch`', 'arch: arm64', aws('imageType: Windows')],
  ['`filters` must not', aws('subnet: { id: subnet-0a, filters: [{ name: a, values: [b] }] }')],
  ['`capacityReservation` must not', placement('tenancy: host, capacityReservation: {}')],
  ['`capacityReservation` must not', placement('marketType: Spot, capacityReservation: {}')],
  ['`tenancy`', placement('marketType: Spot, tenancy: dedicated')],
  ['`capacityReservation` must be set', placement('marketType: CapacityBlocks')],
  ['`id` must be set', placement('capacityReservation: { marketType: CapacityBlocks }')],
  ['`cr-`', placement('capacityReservation: { id: cr-0123456789abcdefz }')],
  ['must not be `Open`', placement('capacityReservation: { id: cr-0123456789abcdef0, preference: Open }')],
  ['`availabilityZone`', azure('availabilityZone: eastus-1')],
  ['an ID of the form', azure('subnetID: default')],
  ['an ID of the form', azure('osDisk: { encryptionSetID: a }')],
  ['`https://`', azure('diagnostics: { userManaged: { storageAccountURI: http://a } }')],
  ['needs `offer`', azure('image: { type: AzureMarketplace, azureMarketplace: { publisher: redhat } }')],
])
faults(
  'hosted/node-pool',
  'NodePool',
  [
    ['`arch`', 'arch: s390x', 'platform.type: Agent'],
    ['`arch`', 'platform.type: PowerVS'],
    ['`key`', TAGS],
  ],
  'warning',
)
passes('NodePool', [
  ['management: { upgradeType: InPlace }'],
  ['management: { upgradeType: Replace, replace: { strategy: OnDelete } }'],
])
