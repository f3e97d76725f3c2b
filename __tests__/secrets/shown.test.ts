import { describe, expect, test } from 'vitest'
import { VOCABULARY as ANSIBLE } from '../../src/families/ansible/vocabulary.ts'
import { VOCABULARY as INSTALL } from '../../src/families/install/vocabulary.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { MaskedFile } from '../../src/secrets/masked-file.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { installConfig, inventory } from '../support/clusters.ts'
import { check } from '../support/memory.ts'

const shown = (text, vocabulary) => new MaskedFile(new SourceFile('file', text), vocabulary).shown.text

/** What stands between « and » is masked, and nothing else. */
function expectMasking(marked, vocabulary) {
  const expected = marked.replace(/«([^»]*)»/g, (_, hidden) => hidden.replace(/\S/g, '*'))
  expect(shown(marked.replace(/[«»]/g, ''), vocabulary)).toBe(expected)
}

describe('masking takes all that is not known to be public, and no more', () => {
  test.each([
    'regoin: us-east-1\nbase_domain: example.com\ninstallDisk: /dev/sda',
    'owner: «redhat»\nretries: 3\nenabled_here: true\nsite_net: 10.0.0.0/24',
    'netwrkng_2:\n  networkType: OVNKubernetes\n  other: «redhat»',
    'region us-east-1\npssword «redhat»\n«login redhat»',
    'userTags:\n  Cost Centre: lab-7\n  db_pasword: «redhat»',
    'credentials:\n- macAddress: 52:54:00:3c:00:01\n  password: «redhat»\n  address: ipmi://10.0.0.1',
    'credentialsMode: Manual\nadditionalEnabledCapabilities:\n- CloudCredential\n- Console',
    'networkConfig:\n  interfaces:\n  - mtu: 9000\n    state: up\n    libreswan:\n      psk: «redhat»',
    'password: «|»\n  «name: redhat»\nuser: admin@vsphere.local',
    'networks:\n- VM Network\n- «Kq7v2m9x» b',
    'publish: Internal # until worker12 has a route\nuser: a # password «is redhat»\nuser: b # or «hunter22»',
    'sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIpwd+pass/Pw core@bastion',
    'additionalTrustBundle: |\n  -----BEGIN CERTIFICATE-----\n  MIIBpwdOzCB46\n  Pw==\n  -----END CERTIFICATE-----',
    'additionalTrustBundle:\n  -----BEGIN CERTIFICATE-----',
    'sshKey: |\n  ---BEGIN RSA PRIVATE KEY---\n  «MIIEowIBAAKCAQEAu1SU1LfVLPHCozMxH2Mo»',
    'sshKey: «eyJhdXRocyI6eyJxdWF5LmlvIjp7fX19»',
    'httpProxy: http://«svc:red hat»@proxy.example.com:3128 # for all hosts',
    'httpProxy: http://{{ proxy_host }}:{{ proxy_port }}\naddress: redfish://[fd00::1]:443/redfish/v1',
    'httpProxy: «svc:redhat»\nhttpsProxy: proxy:3128:«svc:redhat»',
    'httpProxy: >-\n  http://svc:\n  «redhat@proxy»\nnoProxy: a.example.com',
    'mirrors:\n- pull-secret.example.com:5000/a\nuserTags:\n  test-key: a',
    'mirrors: [registry.example.com:5000/a@sha256:0a, «svc:redhat»@mirror/b]',
    'clusterOSImage: https://images.example.com/a.gz?sha256=«0a&sig=redhat»',
    'data:\n  install-config.yaml:\n    «YXBpVmVyc2lvbjogdjEK»\n  username: «YWRtaW4=»',
    "data:\n  'install-config.yaml': «!!binary cGxhdGZvcm06IHt9Cg==»",
    'stringData:\n  install-config.yaml: |\n    baseDomain: example.com\n    password: «redhat»',
    'labels:\n  app.kubernetes.io/part-of: fleet',
    'tags:\n- key: db_password\n  value: «redhat»',
    '{% if private == true %}\npublish: Internal\n{% endif %}',
  ])('%j', (marked) => expectMasking(marked, INSTALL))

  test.each([
    '[nodes]\nnode[1:3].example.com ansible_user=core ansible_ssh_pass=«red hat» openshift_ip=10.0.0.1 rack=«east»',
    '[lb]\nlb1 «root redhat»',
    '[OSEv3:children]\nmasters nodes\n[token-hosts]\nvault.example.com',
    `[nodes]\nn1 openshift_node_labels="{'region': 'infra', 'team': 'web'}"`,
    "openshift_node_groups=[{'name': 'a', 'edits': [{'key': 'kubeletArguments.max-pods', 'value': ['250']}]}]",
    "openshift_master_identity_providers=[{'name': 'htpasswd', 'bindPw': «'redhat'», 'login': 'true'}]",
    "openshift_master_htpasswd_users={«\n'name': 'redhat',\n}»\ndebug_level=2",
    'openshift_master_htpasswd_file=/root/users\noreg_auth_credentials_replace=true',
    'openshift_master_htpasswd=«redhat»',
    'openshift_docker_options=--log-opt max-size=1M --password=«redhat»',
    "openshift_node_env_vars={'HTTP_PROXY': 'http://proxy:3128', 'DB_LOGIN': «'redhat'»}",
    'domain=example.com\nopenshift_master_default_subdomain=apps.{{ domain }}',
    'login_as=«svc:redhat»\nopenshift_http_proxy=http://«{{ login_as }}»@proxy',
    "osm_default_node_selector: 'client: common'",
    'all:\n  children:\n    masters:\n      hosts:\n        m1.example.com:\n          ansible_host: m1',
  ])('%j', (marked) => expectMasking(marked, ANSIBLE))
})

test.each([
  [{ 'install-config.yaml': installConfig('pubilsh: External # for the shop') }, 'publish: External # for the shop'],
  [{ hosts: inventory('openshift_disable_checks=disk_availability') }, 'openshift_disable_check=disk_availability'],
  [{ hosts: inventory('openshift_sdn_network_plugin_name=cni') }, 'os_sdn_network_plugin_name=cni'],
])('a harmless misspelt key keeps its one-click rename (%#)', async (files, line) => {
  expect(toMarkdown(await check(files))).toContain(`\`\`\`suggestion\n${line}\n`)
})

describe('a message', () => {
  const messagesOn = async (files) =>
    (await check(files, { release: '4.21' })).findings.map((each) => each.message).join()

  test('names an unknown key among credentials', async () => {
    const text = installConfig('controlPlane:', '  fencing:', '    credentials:', '    - chassis: a')
    expect(await messagesOn({ 'install-config.yaml': text })).toContain('`chassis` is not a key')
  })

  test('quotes a public value of a config in base64', async () => {
    const text = `kind: Secret\ndata:\n  install-config.yaml: ${btoa(installConfig('publish: Outside'))}\n`
    expect(await messagesOn({ 'secret.yaml': text })).toContain('`Outside`')
  })

  test('does not quote a secret that an alias brings from another line', async () => {
    const text = installConfig('password: &login wintermute', 'publish: *login')
    expect(await messagesOn({ 'install-config.yaml': text })).toContain('`publish` is `***`')
  })

  test("masks a URL's user part that comes from another file", async () => {
    const files = {
      hosts: inventory('oreg_url={{ mirror }}'),
      'group_vars/OSEv3.yml': 'mirror: svc:wintermute@mirror.example.com/a\n',
    }
    const { findings } = await check(files)
    expect(findings.map(({ message }) => message).join()).toMatch(/`\*+@mirror.example.com\/a`/)
  })
})
