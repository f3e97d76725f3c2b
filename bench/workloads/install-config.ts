import { address, CERTIFICATE, indent, lines, pad, pullSecret, range, sshKey } from './values.ts'

const vips = (net) => ['  apiVIPs:', `    - 10.${net}.0.5`, '  ingressVIPs:', `    - 10.${net}.0.6`]

/** Each platform gives its `platform` section and, where it has one, its machine-pool section. */
const PLATFORMS = {
  aws(random) {
    const region = random.pick(['us-east-1', 'us-east-2', 'us-west-2', 'eu-west-1', 'eu-central-1'])
    return {
      platform: lines(
        'aws:',
        `  region: ${region}`,
        '  userTags:',
        `    costCenter: "${1000 + random.int(9000)}"`,
        '    team: platform',
      ),
      pool: () =>
        lines(
          'aws:',
          `  type: ${random.pick(['m6i.xlarge', 'm6i.2xlarge', 'r6i.2xlarge'])}`,
          '  zones:',
          ['a', 'b', 'c'].map((zone) => `    - ${region}${zone}`),
          '  rootVolume:',
          '    type: gp3',
          `    size: ${random.pick([120, 250, 500])}`,
        ),
    }
  },
  azure: (random) => ({
    platform: lines(
      'azure:',
      `  region: ${random.pick(['centralus', 'eastus2', 'westeurope'])}`,
      '  baseDomainResourceGroupName: dns-zones',
      '  cloudName: AzurePublicCloud',
      '  outboundType: Loadbalancer',
    ),
    pool: () =>
      lines(
        'azure:',
        `  type: ${random.pick(['Standard_D8s_v3', 'Standard_D16s_v3'])}`,
        '  osDisk:',
        '    diskSizeGB: 1024',
        '    diskType: Premium_LRS',
        '  zones: ["1", "2", "3"]',
      ),
  }),
  gcp(random) {
    const region = random.pick(['us-central1', 'us-west1', 'europe-west4'])
    return {
      platform: lines('gcp:', `  projectID: example-${random.hex(3)}`, `  region: ${region}`),
      pool: () =>
        lines(
          'gcp:',
          `  type: ${random.pick(['n2-standard-4', 'n2-standard-8'])}`,
          '  zones:',
          ['a', 'b', 'c'].map((zone) => `    - ${region}-${zone}`),
          '  osDisk:',
          '    diskType: pd-ssd',
          '    diskSizeGB: 256',
        ),
    }
  },
  vsphere: (random, { net }) => ({
    platform: lines(
      'vsphere:',
      vips(net),
      '  vcenters:',
      '    - server: vcenter.example.com',
      '      user: installer@vsphere.local',
      `      password: example-${random.hex(6)}`,
      '      datacenters:',
      '        - dc1',
      '  failureDomains:',
      ['a', 'b', 'c'].map((zone) => [
        `    - name: east-${zone}`,
        '      region: east',
        `      zone: east-${zone}`,
        '      server: vcenter.example.com',
        '      topology:',
        '        datacenter: dc1',
        `        computeCluster: /dc1/host/cluster-${zone}`,
        `        datastore: /dc1/datastore/vsan-${zone}`,
        '        networks:',
        `          - vlan-${100 + net}`,
      ]),
    ),
    pool: () =>
      lines(
        'vsphere:',
        `  cpus: ${random.pick([4, 8, 16])}`,
        '  coresPerSocket: 2',
        `  memoryMB: ${random.pick([16384, 32768])}`,
        '  osDisk:',
        '    diskSizeGB: 120',
        '  zones: [east-a, east-b, east-c]',
      ),
  }),
  baremetal: (random, { net, workers, distinctHosts }) => ({
    platform: lines(
      'baremetal:',
      vips(net),
      '  provisioningNetwork: Disabled',
      '  hosts:',
      range(3 + workers, (index) => baremetalHost(random, net, index, index % distinctHosts)),
    ),
  }),
  none: () => ({ platform: 'none: {}\n' }),
}

/** Hosts with one `index` have the same name and addresses. */
function baremetalHost(random, net, place, index) {
  const role = place < 3 ? 'master' : 'worker'
  const mac = ['52', '54', '00', random.hex(1), ...pad(index.toString(16), 4).match(/../g)].join(':')
  return [
    `    - name: ${role}-${pad(index, 3)}`,
    `      role: ${role}`,
    `      bootMACAddress: "${mac}"`,
    '      bmc:',
    `        address: redfish-virtualmedia://${address(200, index)}/redfish/v1/Systems/1`,
    '        username: admin',
    `        password: example-${random.hex(6)}`,
    '        disableCertificateVerification: true',
    '      rootDeviceHints:',
    `        deviceName: ${random.pick(['/dev/sda', '/dev/nvme0n1'])}`,
    '      networkConfig:',
    '        interfaces:',
    '          - name: eno1',
    '            type: ethernet',
    '            state: up',
    '            ipv4:',
    '              enabled: true',
    '              dhcp: false',
    '              address:',
    `                - ip: ${address(net, index)}`,
    '                  prefix-length: 16',
    '        dns-resolver:',
    '          config:',
    '            server:',
    `              - 10.${net}.0.2`,
    '        routes:',
    '          config:',
    '            - destination: 0.0.0.0/0',
    `              next-hop-address: 10.${net}.0.1`,
    '              next-hop-interface: eno1',
  ]
}

export function installConfig(random, name, kind, options = {}) {
  const {
    workers = kind === 'none' ? 0 : 2 + random.int(5),
    proxy = random.percent(30),
    mirror = random.percent(25),
    distinctHosts = Infinity,
  } = options
  const net = 1 + random.int(80)
  const { platform, pool } = PLATFORMS[kind](random, { net, workers, distinctHosts })
  const [podPrefix, hostPrefix] = workers > 2000 ? [10, 25] : [workers > 250 ? 12 : 14, 23]
  const registries = ['quay.io', 'registry.redhat.io', ...(mirror ? ['mirror.example.com:5000'] : [])]
  const poolPlatform = (depth) => (pool ? [' '.repeat(depth) + 'platform:', indent(depth + 2, pool())] : [])
  return lines(
    `# ${name}: OpenShift 4.21`,
    'apiVersion: v1',
    'baseDomain: ocp.example.com',
    'metadata:',
    `  name: ${name}`,
    'controlPlane:',
    '  name: master',
    '  architecture: amd64',
    '  hyperthreading: Enabled',
    '  replicas: 3',
    poolPlatform(2),
    'compute:',
    '  - name: worker',
    '    architecture: amd64',
    '    hyperthreading: Enabled',
    `    replicas: ${workers}`,
    poolPlatform(4),
    'networking:',
    '  networkType: OVNKubernetes',
    '  clusterNetwork:',
    `    - cidr: 10.128.0.0/${podPrefix}`,
    `      hostPrefix: ${hostPrefix}`,
    '  machineNetwork:',
    `    - cidr: 10.${net}.0.0/16`,
    '  serviceNetwork:',
    '    - 172.30.0.0/16',
    'platform:',
    indent(2, platform),
    proxy && [
      'proxy:',
      '  httpProxy: http://proxy.example.com:3128',
      '  httpsProxy: http://proxy.example.com:3128',
      `  noProxy: .example.com,10.${net}.0.0/16,10.200.0.0/16`,
    ],
    mirror && [
      'imageDigestSources:',
      ['ocp-release', 'ocp-v4.0-art-dev'].map((repository) => [
        `  - source: quay.io/openshift-release-dev/${repository}`,
        '    mirrors:',
        '      - mirror.example.com:5000/ocp4/openshift4',
      ]),
      'additionalTrustBundlePolicy: Always',
      'additionalTrustBundle: |',
      indent(2, CERTIFICATE),
    ],
    'publish: External',
    `pullSecret: '${pullSecret(random, registries)}'`,
    `sshKey: ${sshKey(random)}`,
  )
}

export const PLATFORM_MIX = ['aws', 'aws', 'aws', 'vsphere', 'vsphere', 'vsphere', 'azure', 'gcp', 'baremetal', 'none']
