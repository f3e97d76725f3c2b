import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toJson } from '../../src/report/json.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { toSarif } from '../../src/report/sarif.ts'
import { toText } from '../../src/report/text.ts'
import { maskSecrets } from '../../src/secrets/mask.ts'
import { runs } from '../support/arbitraries.ts'
import { installConfig, inventory, PULL_SECRET } from '../support/clusters.ts'
import { check, withFixes } from '../support/memory.ts'

const SECRET = 'Zq7vK2mWp9'
const AUTH = btoa(`robot:${SECRET}0a1b2c3d4e5f6g7h8i9j0k1l`)
const KEY_BODY = btoa(`${SECRET} stands in for the bytes of a key, and goes on for a while`)
const pem = (edge) => `-----${edge} OPENSSH PRIVATE KEY-----`
const withPullSecret = (text) => ({ 'install-config.yaml': installConfig().replace(PULL_SECRET, text) })
const config = (...lines) => ({ 'install-config.yaml': installConfig(...lines) })
const vsphere = (line) => ({
  'install-config.yaml': installConfig().replace('  none: {}', `  vsphere:\n    vCenter: vc.example.com\n    ${line}`),
})

describe('no report holds a secret', () => {
  test.each([
    ['a pull secret', withPullSecret(`pullSecret: '{"auths":{"quay.io":{"auth":"${AUTH}"}}}'`)],
    ['a pull secret that does not parse', withPullSecret(`pullSecret: "{"auths":{"quay.io":{"auth":"${AUTH}"}}}"`)],
    ['an unquoted pull secret', withPullSecret(`pullSecret: {"auths":{"quay.io":{"auth":"${AUTH}"}}}`)],
    ['a pull secret at the margin', withPullSecret(`pullSecret: '{"auths":{\n"quay.io":{"token":\n"${AUTH}"}}`)],
    ['a bare token for a pull secret', withPullSecret(`pullSecret: ${AUTH}`)],
    ['a pull secret under a misspelt key', withPullSecret(`pullSecert: '{"auths":{"quay.io":{"auth":"${AUTH}"}}}'`)],
    ['a private key for an SSH key', config('sshKey: |', `  ${pem('BEGIN')}`, `  ${KEY_BODY}`, `  ${pem('END')}`)],
    ['a private key in a bundle', config(`additionalTrustBundle: "${pem('BEGIN')}\\n${KEY_BODY}\\n${pem('END')}"`)],
    ['proxy credentials', config('proxy:', `  httpProxy: https://ops:${SECRET}@203.0.113.1:3128`)],
    [
      'proxy credentials with odd characters',
      config('proxy:', `  httpProxy: http://ops:a/b@${SECRET}%#@proxy.example.com`),
    ],
    ['proxy credentials with no scheme', config('proxy:', `  httpProxy: ops:${SECRET}@proxy.example.com:3128`)],
    ['a password with a colon', vsphere(`password: ${SECRET}: x`)],
    ['a password that reads as an alias', vsphere(`password: *${SECRET}`)],
    ['a password under a misspelt key', vsphere(`pasword: ${SECRET}`)],
    ['a password with no space after the colon', vsphere(`password:${SECRET}\n    datacenter: a`)],
    [
      'a base64 config',
      {
        'secret.yaml': `kind: Secret\ndata:\n  install-config.yaml: ${btoa(vsphere(`password: ${SECRET}`)['install-config.yaml'])}\n`,
      },
    ],
    [
      'a bind password in a literal',
      {
        hosts: inventory(
          `openshift_master_identity_providers=[{'name': 'a', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/a', 'bindPassword': '${SECRET}'}]`,
        ),
      },
    ],
    ['a password on a host line', { hosts: inventory('[lb]', `lb1 ansible_ssh_pass=${SECRET} open='`) }],
    ['a password with a colon for its equals sign', { hosts: inventory(`oreg_auth_password: ${SECRET}`) }],
    ['a password before a comment', { hosts: inventory(`oreg_auth_password=${SECRET} # rotate`) }],
    ['an htpasswd hash', { hosts: inventory(`openshift_master_htpasswd_users={'admin': '$apr1$${SECRET}$abc'`) }],
    [
      'a file whose lines end in CR',
      { 'install-config.yaml': `vCenter: {}\rpassword: ${SECRET}\r${installConfig().replaceAll('\n', '\r')}` },
    ],
    ['a password in a sysconfig', { 'origin-node': `HTTP_PROXY=http://ops:${SECRET}@proxy.example.com:8080/\n` }],
  ])('%s', async (_, files) => {
    const result = await check(files, { release: '4.21' })
    expect(result.findings).not.toEqual([])
    const reports = [toText(result, false), toJson(result), toSarif(result), toMarkdown(result)].join('\n')
    for (const secret of [SECRET, AUTH.slice(8, 24), KEY_BODY.slice(0, 16), btoa('apiVersion: v1\n')])
      expect(reports).not.toContain(secret)
  })
})

test('a fix on a line with a secret still repairs it', async () => {
  const files = withPullSecret(`pullSecret: "{"auths":{"quay.io":{"auth":"${AUTH}"}}}"`)
  expect(withFixes(files, await check(files))).toEqual(
    withPullSecret(`pullSecret: '{"auths":{"quay.io":{"auth":"${AUTH}"}}}'`),
  )
})

test.each([
  [withPullSecret(`pullSecret: '{"auths":{"quay.io":{"auth":"${AUTH}"}}}'`), ['secret/pull-secret']],
  [config(`# pullSecret: '{"auths":{"quay.io":{"auth":"${AUTH}"}}}'`), ['secret/pull-secret']],
  [
    {
      'secret.yaml': `kind: Secret\ndata:\n  install-config.yaml: ${btoa(installConfig().replace('ZmFrZTpmYWtl', AUTH))}\n`,
    },
    ['secret/pull-secret'],
  ],
  [vsphere(`password: "${SECRET}"`), ['secret/password']],
  [config('proxy:', `  httpProxy: http://ops:${SECRET}@proxy.example.com`), ['secret/password']],
  [config(`# password: ${SECRET}`), ['secret/password']],
  [config(), []],
  [vsphere('password: changeme'), []],
  [vsphere('password: "{{ vault_password }}"'), []],
  [config('proxy:', '  httpProxy: http://ops:<SNIP>@proxy.example.com'), []],
  [
    { hosts: inventory('openshift_master_htpasswd_file=/root/users', 'ansible_ssh_private_key_file=~/.ssh/id_rsa') },
    [],
  ],
])('real secrets are told from dummies (%#)', async (files, rules) => {
  expect((await check(files)).findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('secret/'))).toEqual(
    rules,
  )
})

test.each([
  'httpProxy: http://proxy.example.com:3128 # ask ops@example.com',
  'sshKey: ssh-ed25519 AAAAC3Nza core@bastion',
  "openshift_master_identity_providers=[{'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/a'}]",
  'credentialsMode: Passthrough',
  'bypass_check=true',
])('%s holds no secret', (line) => expect(maskSecrets(line)).toBe(line))

test.each([
  'openshift_cloudprovider_aws_access_key=aws_access_key_id',
  '# secretKey: sshPrivateKey',
  "#oreg_auth_password='my-pass'",
  '#grafana_password=grafana',
  '# password: # filled in later',
  "etcd_log_package_levels='auth=INFO,etcdserver=DEBUG'",
])('%s holds no credential', async (line) => {
  const { findings } = await check({ hosts: inventory(line) })
  expect(findings.filter(({ rule }) => rule.startsWith('secret/'))).toEqual([])
})

test('no part of a password shows, whatever its characters and wherever it stands', async () => {
  const homes = [
    (password) => vsphere(`password: ${password}`),
    (password) => vsphere(`password: ${JSON.stringify(password)}\n    apiVIP: nowhere`),
    (password) => vsphere(`password: '${password}'`),
    (password) => ({
      'map.yaml': `kind: ConfigMap\ndata:\n  install-config: ${JSON.stringify(vsphere(`password: ${password}`)['install-config.yaml'])}\n`,
    }),
    (password) => config('proxy:', `  httpProxy: https://ops:${password}@proxy.example.com:3128`),
    (password) => config('proxy:', `  httpsProxy: "ops:${password}@proxy.example.com"`),
    (password) => ({ hosts: inventory(`oreg_auth_password=${password}`) }),
    (password) => ({ hosts: inventory(`openshift_http_proxy=http://ops:${password}@proxy.example.com # note`) }),
    (password) => ({ hosts: inventory('[lb]', `lb1 ansible_become_pass="${password}" openshift_ip=172.30.0.9`) }),
    (password) => ({ hosts: inventory('[lb]', `lb1 ansible_become_pass=${password} openshift_ip=172.30.0.9`) }),
    (password) => ({
      hosts: inventory(
        `openshift_master_identity_providers=[{'kind': 'LDAPPasswordIdentityProvider', 'bindPassword': '${password}'}]`,
      ),
    }),
    (password) => ({ hosts: inventory(`openshift_master_htpasswd_users={'admin': '${password}'`) }),
    (password) => ({ 'origin-node': `HTTP_PROXY=http://ops:${password}@proxy.example.com:8080/\n` }),
  ]
  const joint = fc.constantFrom(' ', '@', ':', ': ', '/', '#', ' #', '%', '"', "'", '\\', ',', '=', '}', '{{', '$', '&')
  await fc.assert(
    fc.asyncProperty(fc.nat(homes.length - 1), joint, joint, async (home, first, second) => {
      const result = await check(homes[home]!(`Qx7a${first}Qx7b${second}Qx7c`), { release: '4.21' })
      expect([toText(result, false), toJson(result), toMarkdown(result)].join('\n')).not.toMatch(/Qx7/i)
    }),
    runs(500),
  )
})
