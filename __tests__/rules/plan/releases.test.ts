import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { check, withFixes } from '../../support/memory.ts'

const BASE = {
  apiVersion: 'v1',
  baseDomain: 'example.com',
  metadata: { name: 'edge' },
  platform: { none: {} },
  pullSecret: '<secret>',
}
const PROXY = 'http://proxy.example.net:3128'
const MACHINES = { machineNetwork: [{ cidr: '192.168.40.0/24' }] }
const DUAL_STACK = {
  networkType: 'OVNKubernetes',
  machineNetwork: [{ cidr: '192.168.40.0/24' }, { cidr: 'fd00:40::/64' }],
  clusterNetwork: [
    { cidr: '10.128.0.0/14', hostPrefix: 23 },
    { cidr: 'fd01::/48', hostPrefix: 64 },
  ],
  serviceNetwork: ['172.30.0.0/16', 'fd02::/112'],
}

const filesOf = (config, agent?) => ({
  'install-config.yaml': stringify({ ...BASE, ...config }),
  ...(agent && {
    'agent-config.yaml': stringify({ apiVersion: 'v1alpha1', kind: 'AgentConfig', metadata: BASE.metadata, ...agent }),
  }),
})
const networking = (section) => filesOf({ networking: section })
const proxied = (proxy, more = {}, agent?) =>
  filesOf({ networking: MACHINES, proxy: { httpsProxy: PROXY, ...proxy }, ...more }, agent)
const onPlatform = (platform, section: object = MACHINES, agent?) => filesOf({ platform, networking: section }, agent)
const mirrored = (mirror) => filesOf({ imageContentSources: [{ source: 'quay.io/team/app', mirrors: [mirror] }] })
const machinesIn = (cidr) => networking({ networkType: 'OVNKubernetes', machineNetwork: [{ cidr }] })
const pods = (cidr, hostPrefix) => ({ ...MACHINES, clusterNetwork: [{ cidr, hostPrefix }] })

const OUTSIDE = { apiVIPs: ['10.1.0.5'], ingressVIPs: ['10.1.0.6'] }
const USER_MANAGED = { loadBalancer: { type: 'UserManaged' } }
const IPV6_VIPS_FIRST = { apiVIPs: ['fd00:40::5', '192.168.40.5'], ingressVIPs: ['192.168.40.6'] }
const IPV6_PODS_FIRST = { ...DUAL_STACK, clusterNetwork: DUAL_STACK.clusterNetwork.toReversed() }

/** A rule, files, and the rule's severity in each release: null where it is silent. */
const VERDICTS = [
  ['network/ovn-ranges', machinesIn('100.64.0.0/24'), { '4.11': 'warning', '4.18': 'warning', '4.19': 'error' }],
  [
    'network/ovn-ranges',
    networking({ networkType: 'OVNKubernetes', serviceNetwork: ['100.64.0.0/16'] }),
    { '4.11': 'error', '4.12': 'warning' },
  ],
  ['network/ovn-ranges', machinesIn('100.88.0.0/24'), { '4.13': null, '4.14': 'warning', '4.19': 'error' }],
  ['network/ovn-ranges', machinesIn('169.254.1.0/24'), { '4.16': null, '4.17': 'warning', '4.19': 'error' }],
  ['network/cidr', networking({ machineNetwork: [{}] }), { '4.21': 'warning' }],
  ['network/cidr', onPlatform({ openstack: {} }, { machineNetwork: [{}] }), { '4.21': 'error' }],
  ['network/cidr', networking({ serviceNetwork: [null] }), { '4.21': 'error' }],
  [
    'network/host-prefix',
    networking({ clusterNetwork: [{ cidr: '10.128.0.0/14', hostPrefix: 0, hostSubnetLength: 9 }] }),
    { '4.21': null },
  ],
  ['vip/required', onPlatform({ openstack: { apiVIP: '' } }), { '4.11': null, '4.21': null }],
  ['network/container-bridge', machinesIn('172.17.4.0/24'), { '4.5': 'error', '4.6': 'warning' }],
  ['network/service-network', networking({ serviceNetwork: ['172.0.0.0/11'] }), { '4.7': 'warning', '4.8': 'error' }],
  ['network/ipv6-support', networking(DUAL_STACK), { '4.2': 'error', '4.3': null }],
  ['network/ipv6-support', onPlatform({ azure: {} }, DUAL_STACK), { '4.7': null, '4.8': 'error' }],
  [
    'network/ipv6-support',
    onPlatform({ azure: { ipFamily: 'DualStackIPv4Primary' } }, DUAL_STACK),
    { '4.22': 'error', '4.23': null },
  ],
  ['network/ipv6-support', onPlatform({ vsphere: {} }, DUAL_STACK), { '4.11': 'error', '4.12': null }],
  ['network/family-order', networking(IPV6_PODS_FIRST), { '4.7': null, '4.8': 'error', '4.19': null }],
  ['network/family-order', onPlatform({ vsphere: {} }, IPV6_PODS_FIRST), { '4.13': 'error', '4.14': null }],
  ['network/plugin', networking({ networkType: 'kuryr' }), { '4.18': null, '4.19': 'error' }],
  ['network/plugin', filesOf({ networking: { networkType: 'Calico' } }, {}), { '4.13': 'error', '4.14': null }],
  ['network/plugin-name', networking({ networkType: 'ovnkubernetes' }), { '4.18': 'warning', '4.19': null }],
  ['network/plugin-name', networking({ networkType: 'Cilium' }), { '4.21': null }],
  ['network/host-prefix', networking(pods('10.128.0.0/14', 33)), { '4.21': 'error' }],
  [
    'network/node-capacity',
    filesOf({ networking: pods('10.128.0.0/21', 23) }, {}),
    { '4.12': 'error', '4.20': 'error' },
  ],
  ['network/node-capacity', machinesIn('192.168.40.0/30'), { '4.21': 'warning' }],
  ['vip/machine-network', onPlatform({ vsphere: OUTSIDE }, MACHINES, {}), { '4.18': 'error', '4.19': 'error' }],
  ['vip/machine-network', onPlatform({ vsphere: OUTSIDE }), { '4.21': 'warning' }],
  [
    'vip/machine-network',
    onPlatform({ baremetal: { ...OUTSIDE, ...USER_MANAGED } }),
    { '4.14': 'error', '4.15': null },
  ],
  [
    'vip/machine-network',
    onPlatform({ baremetal: OUTSIDE }, { machineNetwork: [{ cidr: '<cidr>' }] }),
    { '4.21': null },
  ],
  [
    'vip/distinct',
    onPlatform({ baremetal: { apiVIP: '192.168.40.5', ingressVIP: '192.168.40.5' } }),
    { '4.9': 'warning', '4.10': 'error' },
  ],
  ['vip/families', onPlatform({ baremetal: IPV6_VIPS_FIRST }, DUAL_STACK), { '4.19': null, '4.20': 'error' }],
  ['vip/families', onPlatform({ nutanix: IPV6_VIPS_FIRST }, DUAL_STACK), { '4.20': null }],
  [
    'vip/required',
    onPlatform({ baremetal: { apiVIP: '192.168.40.5', ingressVIP: '192.168.40.6' } }),
    { '4.4': 'error', '4.5': null },
  ],
  ['vip/required', onPlatform({ openstack: USER_MANAGED }), { '4.17': null, '4.18': 'error' }],
  ['proxy/no-proxy-entry', proxied({ noProxy: 'fd00::1' }), { '4.12': 'error', '4.13': null }],
  ['proxy/no-proxy-entry', proxied({ noProxy: '.example.com,' }), { '4.21': 'error' }],
  ['proxy/no-proxy-entry', proxied({ noProxy: '.example.com,<more hosts>' }), { '4.21': null }],
  ['proxy/url', proxied({ httpsProxy: 'socks5://ops:<SNIP>@proxy:1080' }), { '4.6': 'warning', '4.7': 'error' }],
  ['proxy/url', proxied({ httpsProxy: 'http://ops:a@b@proxy:3128/' }), { '4.21': null }],
  [
    'proxy/percent-in-credentials',
    proxied({ httpsProxy: 'http://a%40b:c@proxy' }),
    { '4.13': 'warning', '4.14': null },
  ],
  [
    'proxy/percent-in-credentials',
    proxied({ httpsProxy: 'http://a%40b:c@proxy' }, {}, {}),
    { '4.15': 'warning', '4.16': null },
  ],
  [
    'proxy/endpoint-not-exempt',
    proxied({}, {}, { rendezvousIP: '192.168.40.10' }),
    { '4.17': 'warning', '4.18': null },
  ],
  ['proxy/endpoint-not-exempt', proxied({}, { platform: { vsphere: { vCenter: '192.168.40.2' } } }), { '4.12': null }],
  ['proxy/apps-not-exempt', proxied({}, { platform: { aws: {} } }), { '4.21': null }],
  ['proxy/apps-not-exempt', proxied({}, { platform: { aws: {} }, publish: 'Internal' }), { '4.21': 'warning' }],
  ['proxy/apps-not-exempt', proxied({ noProxy: '<hosts>' }), { '4.21': null }],
  ['mirror/repository', mirrored('mirror.example.com:5000'), { '4.9': 'error', '4.10': null }],
  ['mirror/trust-bundle', mirrored('team.azurecr.io/app'), { '4.21': null }],
] as const

describe.each(VERDICTS)('%s, row %#', (id, files, byRelease) => {
  test.each(Object.entries(byRelease))('%s gives %s', async (release, severity) => {
    const { findings } = await check(files, { release })
    expect(findings.find(({ rule }) => rule === id)?.severity ?? null).toBe(severity)
  })
})

test('everything that noProxy misses is added in one edit', async () => {
  const hosts = ['10.9.0.1', '[fd00:9::1]'].map((host) => ({ bmc: { address: `redfish://${host}/redfish/v1` } }))
  const files = proxied({}, { platform: { baremetal: { hosts, provisioningNetworkCIDR: '172.23.0.0/24' } } })
  const result = await check(files, { release: '4.21' })
  const fixed = withFixes(files, result, ({ rule }) => rule.startsWith('proxy/'))
  expect(fixed['install-config.yaml'].match(/noProxy.*/g)).toEqual([
    'noProxy: .edge.example.com,10.9.0.1,fd00:9::1,172.23.0.0/24',
  ])
})

test('a template that may add noProxy exempts everything', async () => {
  const { 'install-config.yaml': text } = proxied({})
  const { files, findings } = await check(
    { 'install-config.yaml.j2': `${text}  {{ more_proxy_settings }}\n` },
    { release: '4.21' },
  )
  expect([files.length, findings]).toEqual([1, []])
})

test('swapping pod networks takes each hostPrefix along', async () => {
  const files = networking(IPV6_PODS_FIRST)
  expect(withFixes(files, await check(files, { release: '4.18' }))).toEqual(networking(DUAL_STACK))
})

test.each([
  'ops:hunter2@proxy:3128',
  'http://ops:hunter2/x@proxy',
  'ftp://ops:hunter2@proxy',
  'https://ops:hunter2%40@172.30.0.9',
])('no message about %s shows the password', async (httpsProxy) => {
  const { findings } = await check(proxied({ httpsProxy, noProxy: '.example.com' }), { release: '4.12' })
  const texts = findings.filter(({ rule }) => rule.startsWith('proxy/')).map(({ message, fix }) => message + fix?.title)
  expect(texts).not.toEqual([])
  expect(texts.join()).not.toContain('hunter2')
})

describe('an inventory behind a proxy', () => {
  const inventoryWith = (lines) => ({
    hosts: `[OSEv3:children]\nmasters\nnodes\n[masters]\nm[1:3].example.com\n[nodes]\nm[1:3].example.com\n[OSEv3:vars]
openshift_master_cluster_hostname=api.example.com\nopenshift_https_proxy=${PROXY}\n${lines}\n`,
  })
  const proxyFindings = async (files, release) =>
    (await check(files, { release })).findings
      .filter(({ rule }) => rule.startsWith('proxy/'))
      .map(({ severity, rule }) => `${severity} ${rule}`)

  test.each([
    ['', '3.10.1', ['error proxy/api-not-exempt']],
    ['', '3.10.2', []],
    ["openshift_no_proxy=['api.example.com']", '3.9', []],
    ["openshift_no_proxy={{ lookup('env', 'NO_PROXY') }}", '3.9', []],
    ['openshift_no_proxy=*.example.com', '3.9', ['error proxy/no-proxy-entry']],
    ['openshift_no_proxy=.example.com\nopenshift_cloudprovider_kind=aws', '3.9', ['warning proxy/endpoint-not-exempt']],
  ])('with "%s" in %s', async (lines, release, expected) => {
    expect(await proxyFindings(inventoryWith(lines), release)).toEqual(expected)
  })
})
