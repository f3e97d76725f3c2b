import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { check, withFixes } from '../../support/memory.ts'

const VIPS = { apiVIPs: ['10.0.0.5'], ingressVIPs: ['10.0.0.7'] }
const USER_MANAGED = { loadBalancer: { type: 'UserManaged' } }
const MACHINES = { machineNetwork: [{ cidr: '10.0.0.0/24' }] }
const DUAL_STACK = {
  machineNetwork: [{ cidr: '10.0.0.0/24' }, { cidr: 'fd00::/64' }],
  clusterNetwork: [
    { cidr: '10.128.0.0/14', hostPrefix: 23 },
    { cidr: 'fd01::/48', hostPrefix: 64 },
  ],
  serviceNetwork: ['172.30.0.0/16', 'fd02::/112'],
}
const IPV6_FIRST = Object.fromEntries(Object.entries(DUAL_STACK).map(([key, list]) => [key, list.toReversed()]))
const KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH'
const TOKEN_KEY =
  'sk-ssh-ed25519@openssh.com AAAAGnNrLXNzaC1lZDI1NTE5QG9wZW5zc2guY29t' +
  'AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHAAAABHNzaDo='

const configOf = (config) =>
  stringify({
    apiVersion: 'v1',
    baseDomain: 'example.com',
    metadata: { name: 'edge' },
    compute: [{ name: 'worker', replicas: 0 }],
    platform: { baremetal: VIPS },
    pullSecret: '<secret>',
    ...config,
    networking: { networkType: 'OVNKubernetes', ...MACHINES, ...config.networking },
  })

/** Three nodes with VIPs, installed by the agent. */
const agent = (config, more = {}) => ({
  'install-config.yaml': configOf(config),
  'agent-config.yaml': stringify({
    apiVersion: 'v1alpha1',
    kind: 'AgentConfig',
    metadata: { name: 'edge' },
    rendezvousIP: '10.0.0.10',
    ...more,
  }),
})

const hub = (spec) => ({
  'install.yaml': stringify({
    apiVersion: 'extensions.hive.openshift.io/v1beta1',
    kind: 'AgentClusterInstall',
    metadata: { name: 'edge', namespace: 'edge' },
    spec: {
      clusterDeploymentRef: { name: 'edge' },
      provisionRequirements: { controlPlaneAgents: 3 },
      networking: { userManagedNetworking: true },
      ...spec,
    },
  }),
})

const hubNamed = (clusterName, baseDomain) => ({
  ...hub({}),
  'deployment.yaml': stringify({
    apiVersion: 'hive.openshift.io/v1',
    kind: 'ClusterDeployment',
    metadata: { name: 'edge', namespace: 'edge' },
    spec: { clusterName, baseDomain },
  }),
})

const link = (name, ...cidrs) => ({
  name,
  type: 'ethernet',
  ipv4: {
    enabled: true,
    address: cidrs.map((cidr) => ({ ip: cidr.split('/')[0], 'prefix-length': Number(cidr.split('/')[1]) })),
  },
})
const host = (index, ...interfaces) => ({
  interfaces: [{ name: 'eno1', macAddress: `52:54:00:aa:bb:0${index}` }],
  networkConfig: { interfaces },
})
const hostsWith = (...prefixes) => ({
  hosts: prefixes.map((prefix, index) => host(index, link('eno1', `10.0.0.1${index}/${prefix}`))),
})
const oneHost = (...interfaces) => agent({}, { hosts: [host(0, ...interfaces)] })
const named = (hostname) => agent({}, { hosts: [{ hostname }] })
const domain = (baseDomain) => agent({ baseDomain })
const networks = (networking, more = {}) => agent({ networking, ...more })
const pods = (cidr, hostPrefix, networkType = 'OVNKubernetes') =>
  networks({ networkType, clusterNetwork: [{ cidr, hostPrefix }] })
const vips = (baremetal, networking = {}) => agent({ platform: { baremetal: { ...VIPS, ...baremetal } }, networking })
const proxy = (settings) => ({ proxy: { httpProxy: 'http://proxy.example.com:3128', ...settings } })
const bond = (...port) => ({ name: 'bond0', type: 'bond', 'link-aggregation': { mode: '802.3ad', port } })
const NONE = { platform: { none: {} } }
const TLS_PROXY = proxy({ httpsProxy: 'https://proxy.example.com' })
const TWO_MACHINE_NETWORKS = { machineNetwork: [{ cidr: '10.0.0.0/24' }, { cidr: '10.0.1.0/24' }] }
const BORROWED_HOST = { name: 'a', bootMACAddress: '52:54:00:aa:bb:01', networkConfig: { interfaces: [link('eth0')] } }

/** For each rule: files, and its severity in each release, or null where it is silent. */
const VERDICTS = {
  'assisted/control-plane': [
    [agent({ controlPlane: { replicas: 5 }, platform: { vsphere: VIPS } }), { '4.18': null, '4.19': 'error' }],
    [agent({ controlPlane: { replicas: 4 }, platform: { external: {} } }), { '4.22': 'error', '4.23': null }],
    [agent({ controlPlane: { replicas: 5 } }), { '4.21': null }],
    [agent({ controlPlane: { replicas: 1 }, compute: [{ name: 'worker', replicas: 2 }] }), { '4.13': 'error' }],
    [hub({ provisionRequirements: { controlPlaneAgents: 1, workerAgents: 1 } }), { '4.21': 'error' }],
    [hub({ provisionRequirements: { controlPlaneAgents: 2 } }), { '4.19': 'error', '4.20': null }],
    [hub({ provisionRequirements: { controlPlaneAgents: 4 } }), { '4.17': 'error', '4.18': null }],
  ],
  'assisted/domain': [
    [domain('example.com.'), { '4.13': 'error', '4.14': null, '4.15': 'error' }],
    [hubNamed('edge', 'Example.com'), { '4.21': 'error' }],
    [hubNamed('edge', 'example.com'), { '4.21': null }],
    [domain('lab.'), { '4.14': 'error' }],
    [domain('x'), { '4.13': null, '4.14': 'error' }],
    [domain('example.x'), { '4.12': 'error', '4.21': 'error' }],
    [domain('10.0.0.5.nip.io'), { '4.15': null, '4.16': 'error' }],
    [domain('a'.repeat(63)), { '4.15': null, '4.16': 'error' }],
    [domain('a--b.com'), { '4.13': 'error', '4.14': null }],
    [domain('example.lab1'), { '4.13': 'error', '4.14': null }],
    [domain('test-lab'), { '4.13': null, '4.14': 'error', '4.15': null }],
    [domain('example.a-b-c'), { '4.15': 'error', '4.16': null }],
    [domain('a-b-c.example.com'), { '4.12': null, '4.14': null, '4.15': null }],
    [domain(`${'a'.repeat(64)}.com`), { '4.21': 'error' }],
    [domain(`${`${'a'.repeat(58)}.`.repeat(3)}info`), { '4.21': null }],
    [domain(`${`${'a'.repeat(58)}.`.repeat(3)}local`), { '4.21': 'error' }],
    [agent({ metadata: { name: 'a.b' }, platform: { external: {} } }), { '4.21': 'error' }],
    [agent({ metadata: { name: 'a.b' }, ...NONE }), { '4.21': null }],
    [{ 'install-config.yaml': configOf({ baseDomain: 'example.com.' }) }, { '4.21': null }],
  ],
  'assisted/network-count': [
    [networks(TWO_MACHINE_NETWORKS), { '4.12': null, '4.13': 'error' }],
    [vips(USER_MANAGED, TWO_MACHINE_NETWORKS), { '4.21': 'error' }],
    [hub({ ...VIPS, ...USER_MANAGED, networking: TWO_MACHINE_NETWORKS }), { '4.21': null }],
    [hub({ networking: { ...DUAL_STACK, machineNetwork: undefined } }), { '4.21': 'error' }],
    [networks({ clusterNetwork: [{ cidr: '10.128.0.0/14' }, { cidr: '10.132.0.0/14' }] }), { '4.12': 'error' }],
    [networks(DUAL_STACK), { '4.21': null }],
  ],
  'assisted/ssh-key': [
    [agent({ sshKey: `${KEY} one\n${KEY}\n` }), { '4.21': null }],
    [agent({ sshKey: `${KEY}\n\n${KEY}` }), { '4.16': 'error' }],
    [agent({ sshKey: TOKEN_KEY }), { '4.21': 'error' }],
  ],
  'cluster/name': [[hubNamed('edge_1', 'example.com'), { '4.21': 'error' }]],
  'credentials/ssh-key': [
    [agent({ sshKey: `# operations\n${KEY}\nadmin` }), { '4.16': 'error' }],
    [agent({ sshKey: '~/.ssh/id_rsa.pub' }), { '4.16': 'error' }],
  ],
  'host/count': [
    [agent({}, hostsWith(24, 24)), { '4.21': 'warning' }],
    [agent({}, hostsWith(24, 24, 24)), { '4.21': null }],
    [agent({ compute: undefined }, hostsWith(24, 24, 24)), { '4.21': 'warning' }],
    [agent({ compute: [{ name: 'worker', replicas: 2 }] }, hostsWith(24, 24, 24)), { '4.21': null }],
  ],
  'host/interface-name': [
    [oneHost(bond('eno1', 'nic1')), { '4.16': 'warning', '4.17': 'error' }],
    [oneHost(bond('eno1', 'enp2s0')), { '4.21': null }],
    [oneHost(link('eth0')), { '4.16': 'warning', '4.17': 'error' }],
    [oneHost(link('eno1'), { ...link('uplink'), identifier: 'mac-address' }), { '4.21': null }],
    [vips({ hosts: [BORROWED_HOST] }), { '4.14': null, '4.16': 'warning', '4.17': 'error' }],
  ],
  'host/mac-address': [
    [agent({}, { hosts: [{ networkConfig: { interfaces: [link('eno1')] } }] }), { '4.21': 'error' }],
  ],
  'host/machine-network': [
    [agent({ networking: DUAL_STACK }, hostsWith(24)), { '4.21': 'warning' }],
    [agent({ networking: DUAL_STACK, ...NONE }, hostsWith(24)), { '4.21': null }],
  ],
  'host/name': [
    [named('a'.repeat(64)), { '4.17': 'error' }],
    [named(`${'a'.repeat(60)}.lab`), { '4.16': 'warning' }],
    [named(`${'a'.repeat(61)}.lab`), { '4.16': 'error' }],
    [named('localhost6'), { '4.13': 'error', '4.14': 'warning' }],
  ],
  'host/ntp-server': [
    [agent({}, { additionalNTPSources: ['ntp.example.com.'] }), { '4.21': 'error' }],
    [agent({}, { additionalNTPSources: ['ntp..example.com'] }), { '4.21': 'error' }],
    [agent({}, { additionalNTPSources: ['ntp.example.com', 'fd00::1'] }), { '4.21': null }],
  ],
  'host/overlapping-subnets': [
    [oneHost(link('eno1', '10.0.0.10/24', '10.0.0.11/24')), { '4.21': null }],
    [oneHost(link('eno1', '10.0.0.10/24'), link('eno2', '10.0.1.10/16')), { '4.12': 'error' }],
    [oneHost(link('eno1', '10.0.0.10/24'), { ...link('eno2', '10.0.0.11/24'), state: 'down' }), { '4.21': null }],
  ],
  'host/prefix-length': [
    [agent({}, hostsWith(16, 16, 16)), { '4.12': 'error' }],
    [agent({}, hostsWith(16, 16)), { '4.21': 'warning' }],
    [agent({}, hostsWith(24, 24, 25)), { '4.21': 'warning' }],
    [agent(NONE, hostsWith(16, 16, 16)), { '4.21': null }],
  ],
  'network/families': [
    [networks({ machineNetwork: DUAL_STACK.machineNetwork }), { '4.21': 'error' }],
    [networks({ machineNetwork: [{ cidr: 'fd00::/64' }] }), { '4.21': 'error' }],
    [networks({ machineNetwork: [{ cidr: 'fd00::/64' }] }, NONE), { '4.21': 'warning' }],
  ],
  'network/family-order': [
    [networks(IPV6_FIRST, NONE), { '4.20': 'error', '4.21': null }],
    [networks({ ...DUAL_STACK, serviceNetwork: IPV6_FIRST.serviceNetwork }), { '4.21': 'error' }],
    [networks(IPV6_FIRST, { platform: { external: {} } }), { '4.21': 'error' }],
    [hub({ networking: { ...IPV6_FIRST, userManagedNetworking: true } }), { '4.20': null }],
  ],
  'network/host-prefix': [
    [pods('10.128.0.0/14', 26), { '4.18': 'error' }],
    [pods('10.128.0.0/14', 26, 'Calico'), { '4.13': 'error', '4.14': null, '4.20': 'error' }],
    [pods('10.128.0.0/14', undefined, 'Calico'), { '4.13': 'error', '4.14': null, '4.20': 'error' }],
  ],
  'network/node-capacity': [
    [pods('10.128.0.0/22', 23, 'Calico'), { '4.13': 'error', '4.14': 'warning', '4.20': 'error' }],
    [pods('10.128.0.0/24', 26, 'Calico'), { '4.14': 'error' }],
    [pods('10.128.0.0/21', 23), { '4.21': null }],
    [
      hub({
        provisionRequirements: { controlPlaneAgents: 2 },
        networking: { clusterNetwork: [{ cidr: '10.128.0.0/22', hostPrefix: 23 }] },
      }),
      { '4.21': 'error' },
    ],
  ],
  'proxy/no-proxy-entry': [[agent(proxy({ noProxy: 'a.com,b.com,a.com' })), { '4.18': null, '4.19': 'error' }]],
  'proxy/url': [
    [agent(TLS_PROXY), { '4.12': 'error', '4.22': 'error', '4.23': null }],
    [hub(TLS_PROXY), { '4.21': 'warning' }],
    [{ 'install-config.yaml': configOf(TLS_PROXY) }, { '4.21': null }],
  ],
  'vip/distinct': [[vips({ ...USER_MANAGED, ingressVIPs: VIPS.apiVIPs }), { '4.21': 'error' }]],
  'vip/families': [[vips({ apiVIPs: ['10.0.0.5', 'fd00::5'] }, DUAL_STACK), { '4.14': null, '4.15': 'error' }]],
  'vip/machine-network': [[vips({ ...USER_MANAGED, apiVIPs: ['10.9.0.5'] }), { '4.21': 'error' }]],
  'vip/required': [[agent({ platform: { vsphere: {} } }), { '4.18': 'error' }]],
  'vip/taken': [
    [vips({ apiVIPs: ['10.0.0.255'] }), { '4.13': 'warning', '4.14': 'error' }],
    [vips({ apiVIPs: ['10.0.0.10'] }), { '4.12': 'error' }],
    [vips({ apiVIPs: ['::a00:a'] }), { '4.12': null }],
  ],
}

describe.each(Object.entries<any>(VERDICTS))('%s', (id, rows) => {
  const cases = rows.flatMap(([files, byRelease], row) =>
    Object.entries(byRelease).map((verdict) => [row, ...verdict, files]),
  )
  test.each<any>(cases)('row %i in %s gives %s', async (_, release, severity, files) => {
    const result = await check(files, { release })
    const severities = new Set(result.findings.filter(({ rule }) => rule === id).map((finding) => finding.severity))
    expect(result.files).not.toEqual([])
    expect([...severities]).toEqual(severity ? [severity] : [])
  })
})

test('the fix of a repeated no-proxy entry drops the repeat', async () => {
  const files = agent(proxy({ noProxy: 'a.com,b.com,a.com' }))
  const result = await check(files, { release: '4.21' })
  const fixed = withFixes(files, result, ({ rule }) => rule === 'proxy/no-proxy-entry')
  expect(fixed).toEqual(agent(proxy({ noProxy: 'a.com,b.com' })))
})

test.each([
  ['10.0.0.1/24', true],
  ['10.0.1.0/16', false],
  ['10.0.0.128/24', false],
])('host bits in %s get a fix: %s', async (cidr, isFixed) => {
  const { findings } = await check(networks({ machineNetwork: [{ cidr }] }), { release: '4.21' })
  expect(findings.filter(({ rule }) => rule === 'network/cidr').map(({ fix }) => Boolean(fix))).toEqual([isFixed])
})
