import { faults, passes } from './table.ts'

const TEMPLATES = 'templateRefs: [{ name: ai-node-templates-v1, namespace: hub }]'
const host = (index, more) =>
  `{ hostName: edge-${index}, bmcAddress: redfish://192.168.50.1${index}/redfish/v1/Systems/1, ` +
  `bmcCredentialsName: { name: bmc }, bootMACAddress: 52:54:00:ab:00:0${index}, ${more} }`
const nodes = (...roles) =>
  `nodes: [${roles.map((role, index) => host(index, `role: ${role}, ${TEMPLATES}`)).join(', ')}]`
const node = (more) => `nodes: [${host(0, `${more}, ${TEMPLATES}`)}]`
const site = (more, ...hosts) =>
  'clusters: [{ clusterName: edge, ' +
  `nodes: [${(hosts.length ? hosts : ['']).map((each, index) => host(index, each)).join(', ')}], ${more} }]`
const partition = (members) => `diskPartition: [{ device: /dev/sda, partitions: [{ ${members} }] }]`
const overrides = (json) => `installConfigOverrides: '${JSON.stringify(json)}'`
const ignition = (json) => `ignitionConfigOverride: '${JSON.stringify({ ignition: { version: '3.2.0' }, ...json })}'`

faults('site/nodes', 'ClusterInstance', [
  ['one control plane node', 'clusterType: SNO', nodes('master', 'master', 'master')],
  ['no control plane node', 'clusterType: HostedControlPlane'],
  ['must not be `arbiter`', nodes('master', 'master', 'arbiter')],
])
faults('site/nodes', 'SiteConfig', [['No node', site('', 'role: worker')]])
faults('site/templates', 'ClusterInstance', [['no template', `nodes: [${host(0, 'templateRefs: []')}]`]])
faults('site/templates', 'SiteConfig', [
  ['makes no `Secret`', 'crTemplates.Secret: a.yaml'],
  ['makes no `ManagedCluster`', site('', 'crTemplates: { ManagedCluster: a.yaml }')],
])
faults('site/generator', 'SiteConfig', [
  ['`clusterName` must be set', `clusters: [{ nodes: [${host(0, '')}] }]`],
  ['`clusterImageSetNameRef` must be set', "clusterImageSetNameRef: ''"],
  ['`AllNodes`', site('cpuPartitioningMode: allnodes')],
  ['`diskPartition` must not', site('', partition('mount_point: /a, size: 1, start: 25000'), '', '')],
  ['`inclusionDefault`', site('extraManifests: { filter: { inclusionDefault: all } }')],
  ['`exclude` must not', site('extraManifests: { filter: { inclusionDefault: exclude, exclude: [a.yaml] } }')],
  ['`exclude` must not', site('extraManifests: { filter: { inclusionDefault: Exclude, exclude: [a.yaml] } }')],
  ['`include` must not', site('extraManifests: { filter: { include: [a.yaml] } }')],
  ['`size` must be set', site('', partition('mount_point: /a, start: 25000'))],
  ['an absolute path', site('', partition('mount_point: a, size: 1, start: 25000'))],
  [
    'Two clusters',
    `clusters: [${[0, 1].map((index) => `{ clusterName: edge, nodes: [${host(index, '')}] }`).join(', ')}]`,
  ],
])
faults('site/generated', 'SiteConfig', [
  ['`baseDomain` must be set', "baseDomain: ''"],
  ['`name` must be set', 'pullSecretRef: {}'],
  ['`hostName` must be set', 'clusters: [{ clusterName: edge, nodes: [{ role: master }] }]'],
  [
    'needs `bmcCredentialsName.name`',
    'clusters: [{ clusterName: edge, nodes: [{ hostName: a, bmcAddress: 10.0.0.1 }] }]',
  ],
  [
    'needs `bmcAddress`',
    'clusters: [{ clusterName: edge, nodes: [{ hostName: a, bmcCredentialsName: { name: a } }] }]',
  ],
  ['refused as a key', site("clusterLabels: { 'a b': c }")],
  ['refused as a key', site('crAnnotations: { add: { ManagedCluster: { a/b/c: d } } }')],
])
faults('site/generated', 'ClusterInstance', [['`zone`', node("nodeLabels: { zone: 'a b' }")]], 'warning')
faults('metal/host', 'SiteConfig', [['UUID', site('').replace('edge-0', '3f9a1c52-7b4e-4d08-9a61-5c2e8f7d1b30')]])
faults('host/root-device', 'ClusterInstance', [['directly under', node('rootDeviceHints: { deviceName: sda }')]])

faults('json/ignition', 'ClusterInstance', [
  ['3.1.0 or 3.2.0', "ignitionConfigOverride: '{}'"],
  ['type integer', ignition({ storage: { files: [{ path: '/a', mode: '0644' }] } })],
  ['only once', ignition({ storage: { files: [{ path: '/a' }], links: [{ path: '/a', target: '/b' }] } })],
  ['each device', ignition({ storage: { disks: [{ device: 'sda' }] } })],
  ['each unit', ignition({ systemd: { units: [{ name: 'chronyd' }] } })],
  ['drop-in', ignition({ systemd: { units: [{ name: 'a.service', dropins: [{ name: 'b' }] }] } })],
  ['as a URL', ignition({ storage: { files: [{ path: '/a', contents: { source: 'hello' } }] } })],
  ['last or double slash', ignition({ storage: { directories: [{ path: '/etc/a/' }] } })],
  ['last or double slash', ignition({ storage: { files: [{ path: '/etc/../a' }] } })],
  ['overwrites', ignition({ storage: { files: [{ path: '/a', overwrite: true }] } })],
  [
    'Google Cloud',
    ignition({
      ignition: { version: '3.1.0' },
      storage: { files: [{ path: '/a', append: [{ source: 'gs://a/b' }] }] },
    }),
  ],
  ['each mode', ignition({ storage: { files: [{ path: '/a', mode: 9000 }] } })],
])
faults('json/installer-args', 'ClusterInstance', [
  ['not a string', node(`installerArgs: '["--save-partindex", 5]'`)],
  ['has a space', node(`installerArgs: '["--append-karg", "a b"]'`)],
])
faults('json/splice', 'SiteConfig', [['white space', site(`installConfigOverrides: ' {"fips":false}'`)]])
faults('capability/name', 'ClusterInstance', [
  ['`vCurrent`', overrides({ capabilities: { baselineCapabilitySet: 'vcurrent' } })],
])
faults('mirror/repository', 'ClusterInstance', [
  ['', overrides({ imageDigestSources: [{ source: 'quay.io/a', mirrors: ['https://m.example.com/a'] }] })],
])
faults('cluster/name', 'ClusterInstance', [['at most 54', `clusterName: ${'edge-'.repeat(11)}a`]])

passes('ClusterInstance', [
  ['clusterType: <type>', nodes('master', 'worker')],
  ['holdInstallation: <flag>', nodes('master', 'master', 'master')],
  [ignition({ storage: { files: [{ path: '/a', overwrite: true, contents: { source: '' } }] } })],
  [ignition({ storage: { directories: [{ path: '/' }], files: [{ path: '/.a', contents: { source: 'gs://a/b' } }] } })],
  [overrides({ FIPS: false, Networking: { networktype: 'OVNKubernetes' }, proxy: null })],
  [ignition({ storage: { files: [{ path: '/a', mode: 420, contents: { source: 'data:,a' }, unheardOf: 1 }] } })],
  [node(`installerArgs: '["-n", "--append-karg", "ip=eno1:dhcp,dhcp6"]'`)],
  ['templateRefs: [{ name: own, namespace: hub }]', nodes('master', 'master', 'master')],
  ['installConfigOverrides: \'{"fips": {{ fips }}}\''],
])
passes('SiteConfig', [
  [site('extraManifests: { filter: { inclusionDefault: Exclude, include: [a.yaml] } }')],
  [site('', 'crSuppression: [<kind>]').replace('redfish:', 'none:')],
  [site('extramanifestonly: <flag>').replace('hostName: edge-0,', '')],
  [site('holdInstallation: yes', '', '', '')],
  [site("holdInstallation: 'on'", '', '', '')],
  [site('crTemplates: { AgentClusterInstall: own.yaml }', '', '', '')],
  ['clusters: [{ clusterName: edge, nodes: [{ hostName: a, bmcAddress: a_b://, crSuppression: [BareMetalHost] }] }]'],
])
