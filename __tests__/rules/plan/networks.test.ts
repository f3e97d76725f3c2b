import { inventory } from '../../support/clusters.ts'
import { cluster, twins } from './twins.ts'

const AWS = 'platform: { aws: { region: us-east-1 } }'
const PODS = '{ cidr: 10.128.0.0/14, hostPrefix: 23 }'
const IPV6_PODS = "{ cidr: 'fd01::/48', hostPrefix: 64 }"
const DUAL_SERVICES = "serviceNetwork: [172.30.0.0/16, 'fd02::/112']"
const TWO_MACHINE_NETWORKS = 'networking: { machineNetwork: [{ cidr: 10.0.0.0/24 }, { cidr: 10.1.0.0/24 }] }'
const OWN_BALANCER = 'loadBalancer: { type: UserManaged }'

const networking = (members, more = '') => cluster(`networking: { ${members} }; ${more}`)
const join = (cidr) => `ovnKubernetesConfig: { ipv4: { internalJoinSubnet: '${cidr}' } }`
const proxy = (members) => cluster(`proxy: { httpsProxy: 'http://proxy.example.net:3128', ${members} }`)
const masterConfig = (members) => ({
  'master-config.yaml': `apiVersion: v1\nkind: MasterConfig\nnetworkConfig: { ${members} }\n`,
})

twins('network/cidr', {}, [
  [networking('machineNetwork: [{ cidr: <<10.0.0.0/16|0.0.0.0/0>> }]'), /^error: .*names no address/],
  [networking('machineNetwork: [{ cidr: 10.0.0.<<0|1>>/16 }]'), /^error: .*host bits set. The installer stops/],
  [{ hosts: inventory('openshift_portal_net=172.30.0.<<0|1>>/16') }, /^warning: .*rounded down/, { release: '3.11' }],
  [masterConfig('serviceNetworkCIDR: 172.30.0.0<</16|>>'), /^error: .*master will not start/, { release: '3.11' }],
])

twins('network/families', {}, [
  [networking(`clusterNetwork: [${PODS}<<|, ${IPV6_PODS}>>]`), /^warning: `clusterNetwork` is dual-stack/],
])

twins('network/host-prefix', {}, [
  [networking('clusterNetwork: [{ cidr: 10.128.0.0/14, <<hostPrefix: 23|>> }]'), /^error: There is no positive/],
  [networking(`clusterNetwork: [${IPV6_PODS.replace('64', '<<64|72>>')}]`), /^error: .*must be 64/],
  [
    networking(`clusterNetwork: [${PODS.replace('23', '<<25|26>>')}]`),
    /^error: .*assisted service refuses/,
    { release: '4.19', method: 'agent' },
  ],
  [{ hosts: inventory('osm_host_subnet_length=<<2|1>>') }, /^error: .*at least 2. The master/, { release: '3.11' }],
])

twins('network/ipv6-support', { release: '4.22' }, [
  [
    networking(`<<${DUAL_SERVICES}|>>`, 'platform: { aws: { region: us-east-1, ipFamily: DualStackIPv4Primary } }'),
    /^error: .*only one IP family/,
  ],
])

twins('network/join-subnet', {}, [
  [networking(`networkType: <<OVNKubernetes|Cilium>>, ${join('100.68.0.0/16')}`), /^error: .*type is `Cilium`/],
  [networking(join('<<100.68.0.0/16|fd99::/64>>')), /^error: .*must be an IPv4 network/],
])

twins('network/mtu', {}, [
  [networking('<<|clusterNetworkMTU: 1400>>'), /^error: .*`platform.aws` is not set/],
  [networking('networkType: <<OVNKubernetes|Cilium>>, clusterNetworkMTU: 1400', AWS), /^error: .*is `Cilium`/],
  [networking('clusterNetworkMTU: 120<<0|1>>', `${AWS}; compute: [{ name: edge }]`), /^warning: .*at most 1200/],
])

twins('network/plugin-name', {}, [
  [networking('networkType: <<OVNKubernetes|OVN_KUBERNETES>>'), /^warning: `OVN_KUBERNETES` is not a built-in/],
  [networking('networkType: <<NETWORK_TYPE|OVN>>'), /^warning: `OVN` is not a built-in/],
])

twins('vip/distinct', {}, [
  [
    cluster(`platform: { baremetal: { ${OWN_BALANCER}, apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.<<7|5>>] } }`),
    /^error: .*share the address/,
    { release: '4.14' },
  ],
  [
    cluster(`platform: { baremetal: { <<${OWN_BALANCER}, |>>apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.5] } }`),
    /^error: .*share the address/,
    { release: '4.15' },
  ],
])

twins('vip/families', { release: '4.14' }, [
  [
    networking('networkType: <<OVNKubernetes|OpenShiftSDN>>', "platform: { baremetal: { apiVIPs: ['fd00::5'] } }"),
    /^error: OpenShiftSDN cannot serve/,
  ],
])

const openStackWith = (vip) => cluster(`${TWO_MACHINE_NETWORKS}; platform: { openstack: { apiVIP: ${vip} } }`)

twins('vip/machine-network', {}, [
  [
    openStackWith('10.<<0|1>>.0.5'),
    /^error: .*`10.0.0.0\/24`, and this release looks at no other/,
    { release: '4.10' },
  ],
  [openStackWith('10.<<0|1>>.0.5'), /^error: /, { release: '4.11' }],
  [openStackWith('10.<<1|2>>.0.5'), /^error: .*`10.0.0.0\/24`\. The installer stops/, { release: '4.12' }],
])

twins('proxy/no-proxy-entry', {}, [
  [proxy("noProxy: 'a.example.com,<<| >>b.example.com'"), /^error: .*a space. The installer stops/],
  [proxy("noProxy: 'a.example.com,<<| >>b.example.com'"), /^error: .*a space. .*fails late/, { release: '4.6' }],
  [proxy('noProxy: "a.example.com<<|\\n>>"'), /^warning: .*a line break/],
])

twins('proxy/url', {}, [
  [cluster("proxy: { <<httpProxy: 'http://proxy', |>>noProxy: .example.com }"), /^error: `proxy` has neither/],
])

twins('mirror/direction', {}, [
  [cluster('imageDigestSources: [{ source: quay.io/a, <<mirrors: [quay.io/b]|>> }]'), /^warning: .*has no `mirrors`/],
])
