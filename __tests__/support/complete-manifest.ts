import { GROUPS, KINDS } from '../../src/families/manifests/facts/kinds.ts'

const NODE =
  '{ hostName: edge-0, bmcAddress: redfish-virtualmedia://192.168.50.10/redfish/v1/Systems/1, ' +
  'bmcCredentialsName: { name: bmc }, bootMACAddress: 52:54:00:ab:00:01'
const SITE = { baseDomain: 'example.com', pullSecretRef: '{ name: pull }', clusterImageSetNameRef: 'current' }
const RELEASE = '{ image: registry.example.com/ocp-release:4.21.3-x86_64 }'
const SERVICES = ['APIServer', 'OAuthServer', 'Konnectivity', 'Ignition'].map(
  (name) =>
    `{ service: ${name}, servicePublishingStrategy: { type: ${name === 'APIServer' ? 'LoadBalancer' : 'Route'} } }`,
)
const AWS = '{ aws: { region: us-east-1, credentialsSecretRef: { name: aws } } }'

/** For each kind, its version and the least `spec` that is valid. All are named `edge`, so they link. */
const OBJECTS = {
  ClusterInstance: [
    'v1alpha1',
    {
      ...SITE,
      clusterName: 'edge',
      templateRefs: '[{ name: ai-cluster-templates-v1, namespace: hub }]',
      nodes: `[${NODE}, templateRefs: [{ name: ai-node-templates-v1, namespace: hub }] }]`,
    },
  ],
  SiteConfig: ['v1', { ...SITE, clusters: `[{ clusterName: edge, nodes: [${NODE} }] }]` }],
  AgentClusterInstall: [
    'v1beta1',
    {
      clusterDeploymentRef: '{ name: edge }',
      imageSetRef: '{ name: current }',
      networking: '{}',
      provisionRequirements: '{ controlPlaneAgents: 1 }',
    },
  ],
  ClusterDeployment: [
    'v1',
    {
      clusterName: 'edge',
      baseDomain: 'example.com',
      platform: '{ agentBareMetal: { agentSelector: {} } }',
      clusterInstallRef:
        '{ group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: edge }',
    },
  ],
  InfraEnv: ['v1beta1', { pullSecretRef: '{ name: pull }' }],
  NMStateConfig: [
    'v1beta1',
    {
      interfaces: '[{ name: eno1, macAddress: 52:54:00:ab:00:01 }]',
      config: '{ interfaces: [{ name: eno1, type: ethernet, state: up, ipv4: { enabled: true, dhcp: true } }] }',
    },
  ],
  BareMetalHost: ['v1alpha1', { online: 'true' }],
  HostedCluster: [
    'v1beta1',
    {
      release: RELEASE,
      pullSecret: '{ name: pull }',
      platform: '{ type: None }',
      services: `[${SERVICES.join(', ')}]`,
    },
  ],
  NodePool: [
    'v1beta1',
    { clusterName: 'edge', release: RELEASE, platform: '{ type: None }', management: '{ upgradeType: Replace }' },
  ],
  ClusterPool: ['v1', { baseDomain: 'example.com', imageSetRef: '{ name: current }', platform: AWS, size: '1' }],
  MachinePool: [
    'v1',
    {
      clusterDeploymentRef: '{ name: edge }',
      name: 'worker',
      platform: '{ aws: { type: m6i.xlarge, rootVolume: { size: 120, type: gp3 } } }',
    },
  ],
  ClusterImageSet: ['v1', { releaseImage: 'registry.example.com/ocp-release:4.21.3-x86_64' }],
} as const

/** The kind that a file such as `infra-env.yaml` is named for. */
export function manifestKindOf(name) {
  return KINDS.find((kind) => name.replaceAll('-', '').endsWith(`${kind.toLowerCase()}.yaml`))
}

/** Adds the heading, and the keys of `spec`, that neither this side of an example nor its `right` side has. */
export function completeManifest(kind, text, right = '') {
  const [version, spec] = OBJECTS[kind]
  const linesOf = (members, margin) =>
    Object.entries<string>(members)
      .filter(([key]) => !new RegExp(`^${margin}${key}:`, 'm').test(`${text}\n${right}`))
      .map(([key, value]) => `${margin}${key}: ${value}\n`)
      .join('')
  const metadata = `{ name: ${kind === 'MachinePool' ? 'edge-worker' : 'edge'}, namespace: edge }`
  const heading = linesOf({ apiVersion: `${GROUPS[kind]}/${version}`, kind, metadata }, '')
  const body = /^spec:$/m.test(text) ? `${text}\n` : `${text}\nspec:\n`
  return heading + body.replace(/^spec:\n/m, () => `spec:\n${linesOf(spec, '  ')}`)
}
