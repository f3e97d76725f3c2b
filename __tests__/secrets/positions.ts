import { object } from '../families/manifests/objects.ts'
import { AGENT_CONFIG, indent, installConfig, inventory, PULL_SECRET } from '../support/clusters.ts'

export const CANARY = 'Kq7v2m9x4t8w3n5p'

const platform = (...lines) => installConfig().replace('  none: {}', indent(lines.join('\n'), 2))
const config = (text) => ({ 'install-config.yaml': text })
const vCenter = (line) => platform('vsphere:', '  vcenters:', '  - server: vc.example.com', '    user: admin', line)
const manifest = (section, entry) => ({
  'secret.yaml': `apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n${section}:\n  install-config.yaml: ${entry}\n`,
})
const hosts = (...lines) => ({ hosts: inventory(...lines) })
const groupVars = (text) => ({
  ...hosts(),
  'group_vars/OSEv3.yml': `debug_level: 2\n${text}\nopenshift_portal_net: x\n`,
})
const agentHost = (...lines) => ({
  ...config(installConfig()),
  'agent-config.yaml': `${AGENT_CONFIG}hosts:\n- hostname: node0\n${indent(lines.join('\n'), 2)}\n`,
})
const nmstate = (section) => (line) =>
  agentHost('networkConfig:', '  interfaces:', '  - name: eno1', `    ${section}:`, indent(line, 6))
const ldap = (member) => `[{'name': 'ldap', 'kind': 'LDAPPasswordIdentityProvider', ${member}, 'login': 'maybe'}]`
const site = (...members) => ({ 'site.yaml': object('ClusterInstance', ...members) })
const besideSite = (name, section, ...lines) => ({
  ...site(),
  'secret.yaml':
    `apiVersion: v1\nkind: Secret\nmetadata: {name: ${name}}\n` + `${section}:\n${indent(lines.join('\n'), 2)}\n`,
})

/** A place for a secret: its key, the sign after the key, and the files around a `key: value` written there. */
type Position = readonly [key: string, sign: string, around: (member: string) => Record<string, string>, quote?: string]

export const KEYED: Record<string, Position> = {
  'the login of a BMC': ['password', ': ', (line) => besideSite('bmc', 'stringData', 'user: admin', line)],
  'the encoded login of a BMC': ['password', ': ', (line) => besideSite('bmc', 'data', line, 'user: YWRtaW4=')],
  'a pull secret beside a site': ['.dockerconfigjson', ': ', (line) => besideSite('pull', 'stringData', line, 'a: b')],
  'install-config overrides': [
    'password',
    ':',
    (member) => site(`installConfigOverrides: '{"fips":"no","platform":{"vsphere":{"username":"a",${member}}}}'`),
    '"',
  ],
  'overrides on several lines': [
    'pullSecret',
    ': ',
    (member) =>
      site('installConfigOverrides: |', '  {', '    "fips": "no",', `    ${member},`, '    "publish": 1', '  }'),
    '"',
  ],
  'an Ignition override': [
    'passwordHash',
    ':',
    (member) => site(`ignitionConfigOverride: '{"ignition":{},"passwd":{"users":[{"name":1,${member}}]}}'`),
    '"',
  ],
  'installer arguments': [
    'rd.iscsi.password',
    '=',
    (member) => site(`nodes: [{ hostName: a, installerArgs: '["--append-kargs", "${member}", "-${member}"]' }]`),
  ],
  'a vCenter of Hive': [
    'password',
    ': ',
    (line) => ({
      'a.yaml': object('ClusterDeployment', 'platform:', '  vsphere:', '    infrastructure:', indent(line, 6)),
    }),
  ],
  'a vCenter': ['password', ': ', (line) => config(vCenter(indent(line, 4)))],
  'the first key of a vCenter': [
    'password',
    ': ',
    (line) => config(platform('vsphere:', '  vcenters:', `  - ${indent(line, 4).trim()}`, '    user: admin')),
  ],
  'the first key of a platform': ['password', ': ', (line) => config(platform('vsphere:', indent(line, 2)))],
  'Prism Central': ['password', ': ', (line) => config(platform('nutanix:', '  prismCentral:', indent(line, 4)))],
  'a flow map': [
    'password',
    ': ',
    (member) => config(platform('baremetal:', '  hosts:', `  - {name: A_1, bmc: {username: a, ${member}}, role: x}`)),
  ],
  fencing: [
    'password',
    ': ',
    (line) =>
      config(installConfig('controlPlane:', '  fencing:', '    credentials:', '    - hostName: a', indent(line, 6))),
  ],
  'a pull secret': ['pullSecret', ': ', (line) => config(installConfig().replace(PULL_SECRET, () => line))],
  'a config as JSON': [
    'password',
    ':',
    (member) =>
      config(
        `{"apiVersion":"v1","baseDomain":"-","metadata":{"name":"a"},"platform":{"vsphere":{"vCenter":"-",${member}}}}`,
      ),
    '"',
  ],
  'a block in a Secret': [
    'password',
    ': ',
    (line) => manifest('stringData', `|\n${indent(vCenter(indent(line, 4)), 4)}`),
  ],
  'a string in a Secret': [
    'password',
    ': ',
    (line) => manifest('stringData', JSON.stringify(vCenter(indent(line, 4)))),
  ],
  'base64 in a Secret': [
    'password',
    ': ',
    (line) => manifest('data', Buffer.from(vCenter(indent(line, 4))).toString('base64')),
  ],
  "an agent's BMC": ['password', ': ', (line) => agentHost('bmc:', '  username: admin', indent(line, 2))],
  IPsec: ['psk', ': ', nmstate('libreswan')],
  MACsec: ['mka-cak', ': ', nmstate('macsec')],
  '802.1X': ['private-key-password', ': ', nmstate('802.1x')],
  'a registry login': ['oreg_auth_password', '=', (line) => hosts('oreg_auth_user=svc', line)],
  'an S3 key': ['openshift_hosted_registry_storage_s3_secretkey', '=', hosts],
  'a Heketi key': ['openshift_storage_glusterfs_heketi_admin_key', '=', hosts],
  "an author's own variable": ['site_login', '=', hosts],
  'a host line': [
    'ansible_ssh_pass',
    '=',
    (pair) => hosts('[lb]', `lb1 ansible_user=a ${pair} openshift_ip=172.30.0.9`),
  ],
  'a line among hosts': ['oreg_auth_password', '=', (line) => hosts('[lb]', 'lb1', line)],
  'an identity provider': [
    'bindPassword',
    ': ',
    (member) => hosts(`openshift_master_identity_providers=${ldap(member)}`),
    "'",
  ],
  'a literal of several lines': [
    'clientSecret',
    ': ',
    (member) => hosts(`openshift_master_identity_providers=${ldap(member).replaceAll(", '", ",\n  '")}`),
    "'",
  ],
  'htpasswd users': ['admin', ': ', (member) => hosts('openshift_master_htpasswd_users={', `${member},`, '}'), "'"],
  'group variables': ['openshift_cloudprovider_vsphere_password', ': ', groupVars],
  'a provider in YAML': [
    'bindPassword',
    ': ',
    (line) => groupVars(`openshift_master_identity_providers:\n- name: ldap\n${indent(line, 2)}`),
  ],
  'a sysconfig': [
    'AWS_SECRET_ACCESS_KEY',
    '=',
    (line) => ({ 'origin-node': `HTTP_PROXY=http://proxy:8080/\n${line}\n` }),
  ],
  'the line after the name': [
    'password',
    ': ',
    (line) => config(installConfig().replace('edge', () => `edge\n${indent(line, 4)}`)),
  ],
  'a comment': ['password', ': ', (line) => config(installConfig(`publish: Extrnal # ${line.replaceAll('\n', ' ')}`))],
}

/** The files around a URL or image reference. */
export const ADDRESSED: Record<string, (url: string) => Record<string, string>> = {
  'the proxy of a site': (url) => site('proxy:', `  httpProxy: ${url}`),
  'the proxy in overrides': (url) => site(`installConfigOverrides: '{"proxy":{"httpProxy":"${url}","no":1}}'`),
  'the BMC of a host': (url) => ({ 'a.yaml': object('BareMetalHost', 'bmc:', `  address: ${url}`) }),
  'a Tang server': (url) => ({
    'a.yaml': object(
      'AgentClusterInstall',
      'diskEncryption:',
      '  enableOn: all',
      '  mode: tang',
      `  tangServers: '[{"url":"${url}"}]'`,
    ),
  }),
  'a proxy': (url) => config(installConfig('proxy:', `  httpProxy: ${url}`)),
  'a misspelt proxy': (url) => config(installConfig('proxy:', `  httpsProxi: "${url}"`)),
  'the bypass list': (url) => config(installConfig('proxy:', '  httpProxy: http://a.b', `  noProxy: .a.b,${url}`)),
  'a mirror': (url) => config(installConfig('imageDigestSources:', '- source: quay.io/a', `  mirrors: [${url}]`)),
  'a listed mirror': (url) => config(installConfig('imageContentSources:', '- mirrors:', `  - ${url}`)),
  'an image': (url) => config(platform('baremetal:', `  clusterOSImage: ${url}`)),
  'a BMC': (url) => config(platform('baremetal:', '  hosts:', '  - bmc:', `      address: ${url}`)),
  'boot artifacts': (url) => ({
    ...config(installConfig()),
    'agent-config.yaml': `${AGENT_CONFIG}bootArtifactsBaseURL: ${url}\n`,
  }),
  'a proxy in base64': (url) => manifest('data', btoa(installConfig('proxy:', `  httpProxy: ${url}`))),
  "an inventory's proxy": (url) => hosts(`openshift_http_proxy=${url} # note`),
  'a registry': (url) => hosts(`oreg_url=${url} # note`),
  "a node's proxy": (url) => ({ 'origin-node': `HTTP_PROXY=${url}\n` }),
}

const at = (text, index) => index % text.length
export const KEY_SLIPS: ((key: string, index: number) => string)[] = [
  (key) => key,
  (key, index) => key.slice(0, at(key, index)) + key.slice(at(key, index) + 1),
  (key, index) => key.slice(0, at(key, index)) + 'x' + key.slice(at(key, index) + 1),
  (key, index) => key.slice(0, at(key, index) + 1) + key.slice(at(key, index)),
  (key, index) => key.replace(new RegExp(`(?<=^.{${at(key, index)}})(.)(.)`), '$2$1'),
  (key, index) => `${key.slice(0, at(key, index))} ${key.slice(at(key, index))}`.trim(),
  (key) => key.toUpperCase(),
]

export const SIGN_SLIPS = [
  ' ',
  '',
  ':',
  ': ',
  '=',
  ' = ',
  ' : ',
  ':: ',
  '; ',
  ':\t',
  ':\u00a0',
  ', ',
  ' - ',
  ':\n',
  ':\n  ',
]

export const VALUE_SLIPS: ((secret: string) => string)[] = [
  (secret) => secret,
  (secret) => `'${secret}'`,
  (secret) => `"${secret}"`,
  (secret) => `'${secret}`,
  (secret) => `${secret}"`,
  (secret) => `“${secret}”`,
  (secret) => `'it's ${secret}'`,
  (secret) => `${secret} # rotate`,
  (secret) => `a #${secret}`,
  (secret) => `a: ${secret}`,
  (secret) => `${secret}: a`,
  (secret) => `${secret}==`,
  (secret) => `*${secret}`,
  (secret) => `!${secret}`,
  (secret) => `[${secret}`,
  (secret) => `{${secret}}`,
  (secret) => `|\n  ${secret}`,
  (secret) => `|\n${secret}`,
  (secret) => `a\n  ${secret}`,
  (secret) => `'a\n${secret}'`,
]

export const URL_SLIPS = [
  'http://svc:S@proxy.example.com:3128',
  'http//svc:S@proxy.example.com',
  'http:/svc:S@proxy.example.com',
  'http:svc:S@proxy.example.com',
  'htp;//svc:S@proxy.example.com',
  '//svc:S@proxy.example.com',
  'svc:S@mirror.example.com/b',
  'S@mirror.example.com/b',
  'https://S@mirror.example.com/b',
  'svc@example.com:S@proxy',
  'http://corp/svc:S@proxy',
  'http://corp.example.com/svc:S@proxy',
  'http://first.last:12/S@proxy',
  'http://svc:S%40proxy',
  'http://svc:Sproxy.example.com:3128',
  'http://svc:S proxy.example.com',
  'http://svc;S@proxy',
  'http://svc: S@proxy',
  'http://svc:a b S@proxy',
  'http://svc:a://S@proxy',
  'http://svc:S://a@proxy',
  'http://svc:a@S@proxy',
  `http://svc:${'a'.repeat(100)}S${'b'.repeat(200)}@proxy`,
  'https://images.example.com/a.gz?sig=S',
  'https://images.example.com/a.gz?sha256=1&X-Amz-Signature=S',
  'https://images.example.com/a.gz?S',
  'https://images.example.com/a.gz&sv=S',
  'https://images.example.com/a.gz ?sv=S',
  'https://images.example.com/a.gz?sv= S',
  'https//images.example.com/a.gz#sv=S',
  'images.example.com/a.gz?sv=S',
  'docker://svc:S@quay.io/a@sha256:0a',
]
