// Sites that a hub installs from ClusterInstances.
import { yaml } from './inventory.ts'
import { pad, range, sshKey } from './values.ts'

const kustomization = (settings) =>
  yaml({ apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', ...settings })

const templateRefs = (level) => [{ name: `ai-${level}-templates-v1`, namespace: 'open-cluster-management' }]

const FEW_CAPABILITIES = {
  baselineCapabilitySet: 'None',
  additionalEnabledCapabilities: ['NodeTuning', 'OperatorLifecycleManager', 'Ingress'],
}

/** The first three octets of a site's own /24, in a block of ranges. */
const subnetOf = (block, index) => `10.${block + (index >> 8)}.${index & 255}`

function staticNetwork(subnet, number) {
  const ipv4 = { enabled: true, dhcp: false, address: [{ ip: `${subnet}.${20 + number}`, 'prefix-length': 24 }] }
  return {
    interfaces: [{ name: 'eno1', type: 'ethernet', state: 'up', ipv4, ipv6: { enabled: false } }],
    'dns-resolver': { config: { search: ['edge.example.com'], server: ['10.0.0.2'] } },
    routes: { config: [{ destination: '0.0.0.0/0', 'next-hop-address': `${subnet}.1`, 'next-hop-interface': 'eno1' }] },
  }
}

function node(random, name, index, number) {
  const macAddress = `02${pad(index.toString(16), 6)}${random.hex(1)}${pad(number, 2)}`.replace(/..(?!$)/g, '$&:')
  return {
    hostName: `${name}-node${number}`,
    role: 'master',
    bmcAddress: `redfish-virtualmedia://${subnetOf(60, index)}.${20 + number}/redfish/v1/Systems/1`,
    bmcCredentialsName: { name: `${name}-bmc` },
    bootMACAddress: macAddress,
    bootMode: 'UEFI',
    rootDeviceHints: { deviceName: random.pick(['/dev/sda', '/dev/nvme0n1']) },
    nodeNetwork: { interfaces: [{ name: 'eno1', macAddress }], config: staticNetwork(subnetOf(10, index), number) },
    templateRefs: templateRefs('node'),
  }
}

/** One site in ten has three nodes, and the others one. */
function clusterInstance(random, name, index) {
  const subnet = subnetOf(10, index)
  const isCompact = index % 10 === 9
  const overrides = JSON.stringify({ capabilities: FEW_CAPABILITIES })
  return {
    apiVersion: 'siteconfig.open-cluster-management.io/v1alpha1',
    kind: 'ClusterInstance',
    metadata: { name, namespace: name },
    spec: {
      clusterName: name,
      baseDomain: 'edge.example.com',
      clusterImageSetNameRef: `img4.${random.pick(['18.14', '20.8', '21.3'])}-x86-64-appsub`,
      pullSecretRef: { name: 'pull-secret' },
      sshPublicKey: sshKey(random),
      networkType: 'OVNKubernetes',
      machineNetwork: [{ cidr: `${subnet}.0/24` }],
      clusterNetwork: [{ cidr: '10.128.0.0/14', hostPrefix: 23 }],
      serviceNetwork: [{ cidr: '172.30.0.0/16' }],
      ...(isCompact
        ? { apiVIPs: [`${subnet}.5`], ingressVIPs: [`${subnet}.6`] }
        : { cpuPartitioningMode: 'AllNodes', installConfigOverrides: overrides }),
      additionalNTPSources: ['ntp.example.com'],
      extraLabels: { ManagedCluster: { common: 'true', region: random.pick(['north', 'south', 'east', 'west']) } },
      templateRefs: templateRefs('cluster'),
      nodes: range(isCompact ? 3 : 1, (number) => node(random, name, index, number)),
    },
  }
}

/** One kustomization applies all the sites, so they are compared with each other too. */
function hub(count, write, writeSite) {
  const names = range(count, (index) => `site-${pad(index, 4)}`)
  names.forEach(writeSite)
  write('sites/kustomization.yaml', kustomization({ resources: names }))
}

export const plainSites = (count) => (random, write) =>
  hub(count, write, (name, index) => {
    write(`sites/${name}/clusterinstance.yaml`, yaml(clusterInstance(random, name, index)))
    write(`sites/${name}/namespace.yaml`, yaml({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }))
    write(`sites/${name}/kustomization.yaml`, kustomization({ resources: ['namespace.yaml', 'clusterinstance.yaml'] }))
  })

/** Each site is a patch of one base. */
export const overlaidSites = (count) => (random, write) => {
  write('base/clusterinstance.yaml', yaml(clusterInstance(random, 'base', count)))
  write('base/kustomization.yaml', kustomization({ resources: ['clusterinstance.yaml'] }))
  hub(count, write, (name, index) => {
    const { machineNetwork, nodes } = clusterInstance(random, name, index).spec
    const own = {
      '/metadata/name': name,
      '/spec/clusterName': name,
      '/spec/machineNetwork': machineNetwork,
      '/spec/nodes/0': nodes[0],
    }
    const patches = [{ path: 'site.yaml', target: { kind: 'ClusterInstance' } }]
    write(`sites/${name}/site.yaml`, yaml(Object.entries(own).map(([path, value]) => ({ op: 'replace', path, value }))))
    write(`sites/${name}/kustomization.yaml`, kustomization({ namespace: name, resources: ['../../base'], patches }))
  })
}
