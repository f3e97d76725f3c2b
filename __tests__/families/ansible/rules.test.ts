import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { validInventory } from '../../support/ansible.ts'
import { check } from '../../support/memory.ts'

const AREAS = /^(?:certificate|deployment|groups|identity|master|node-groups|scale-up|scheduling|sdn|version)\//

async function findingsOf(files, release) {
  const { findings } = await check(files, { release })
  return findings.filter(({ rule }) => AREAS.test(rule)).map(({ severity, rule }) => `${severity} ${rule}`)
}

function judge(release, lines, type?) {
  return findingsOf({ hosts: validInventory(release, lines, type) }, release)
}

const provider = (kind, settings = '') =>
  `openshift_master_identity_providers=[{'name': 'a', 'kind': '${kind}IdentityProvider', ${settings}}]`
const htpasswd = (settings) => provider('HTPasswdPassword', settings)
const github = (settings) => provider('GitHub', `'clientID': 'a', 'client_secret': '{{ vaulted }}', ${settings}`)
const audit = (path) => `openshift_master_audit_config={"enabled": true, "auditFilePath": "${path}"}`
const selector = (labels) => `openshift_metrics_install_metrics=true\nopenshift_metrics_heapster_nodeselector=${labels}`
const QUOTED_PROVIDERS = htpasswd('').replace(/\[.*/, '"$&"')
const SECOND_MASTER = '[masters]\nnode'
const NAMED = `openshift_master_named_certificates=[{'certfile': 'a.crt', 'keyfile': 'a.key'}]`

describe('a check holds only in its releases', () => {
  test.each([
    [htpasswd(`'filename': '/srv/users'`), '3.9', '3.10', 'identity/htpasswd-file'],
    [github(`'challenge': 'true'`), '3.6', '3.7', 'identity/challenge'],
    [github(`'teams': ['a/b']`), '3.5', '3.4', 'identity/keys'],
    [github(`'hostname': 'git.example.com'`), '3.11.43', '3.11.42', 'identity/keys'],
    ['openshift_pkg_version=3.5.5', '3.5', '3.6', 'version/package-dash'],
    ['openshift_loadbalancer_frontends={{ frontends }}\n[lb]\nmaster', '3.10', '3.9', 'groups/load-balancer-on-master'],
    [selector(`'{"region": "infra"}'`), '3.8', '3.9', 'scheduling/selector-form'],
    [NAMED, '3.11.318', '3.11', 'certificate/named-ca'],
    ['openshift_release=3.9.41.1', '3.9.33', '3.9.34', 'version/release'],
    ['openshift_image_tag=v3.7', '3.7', '3.8', 'version/image-tag'],
    ['openshift_image_tag=latest', '3.9', '3.10', 'version/mismatch'],
    ['docker_version=1.12.6', '3.9', '3.10', 'version/docker'],
    ['openshift_master_console_port=8443', '3.9', '3.10', 'master/console-port'],
    ['openshift_master_console_port="8443"', '3.10', '3.9', 'master/console-port'],
    ['openshift_use_nuage=true', '3.2', '3.3', 'sdn/one-plugin'],
    ['openshift_use_nsx=true', '3.10.47', '3.10.48', 'sdn/one-plugin'],
    ['[nfs]\nnode\ninfra', '3.6', '3.7', 'groups/size'],
    ['[etcd]\nnode', '3.9', '3.8', 'groups/size'],
    [
      '[nodes]\nnode openshift_node_group_name=node-config-compute-crio openshift_use_crio=true',
      '3.10.50',
      '3.10.49',
      'node-groups/name',
    ],
    [`openshift_master_cluster_hostname=api\n${SECOND_MASTER}`, '3.7', '3.6', 'master/cluster-method'],
  ])('%s', async (lines, passesIn, failsIn, rule) => {
    expect(await judge(passesIn, lines)).toEqual([])
    expect(await judge(failsIn, lines)).toEqual([`error ${rule}`])
  })
})

describe('exceptions', () => {
  test.each([
    ['3.9', QUOTED_PROVIDERS],
    ['3.11.55', audit('/var/log/origin/audit.log')],
    ['3.9', audit('/var/log/audit.log')],
    ['3.11', provider('GitLab', `'anything': 1`)],
    ['3.11', provider('BasicAuthPassword', `'url': 'https://a', 'ca': 'relative.crt'`)],
    ['3.11', `${NAMED}\nopenshift_named_certificate_omit_cafile=true`],
    ['3.11', `openshift_master_audit_config={"enabled": false, "auditFilePath": "/tmp/audit.log"}`],
    ['3.11', selector(`{'kubernetes.io/hostname': 'node'}`)],
    ['3.11', selector(`{'region': '{{ lookup("env", "REGION") }}'}`)],
    ['3.11', 'openshift_hosted_router_selector=region!=primary'],
    ['3.11', 'openshift_cloudprovider_kind=azure\nopenshift_kubelet_name_override=node'],
    [
      '3.11',
      '[new_nodes]\nadded openshift_node_group_name=node-config-compute\n[OSEv3:children]\nnew_nodes\n[nodes]\nold',
    ],
    ['3.11', '[glusterfs]\nstorage[1:3]'],
    ['3.11', 'openshift_loadbalancer_frontends={{ frontends }}\n[lb]\nmaster'],
    ['3.7', 'openshift_use_dnsmasq=false\nopenshift_enable_unsupported_configurations=true'],
    [
      '3.7',
      `openshift_hosted_infra_selector=zone=a\n[nodes]\nother\n[nodes:vars]\nopenshift_node_labels="{'zone': 'a'}"`,
    ],
  ])('%s takes %s', async (release, lines) => {
    expect(await judge(release, lines)).toEqual([])
  })
})

describe('one cause gives one finding, as grave as its outcome', () => {
  test.each([
    ['3.11.54', audit('/var/log/origin/audit.log'), 'warning master/unmounted-path'],
    ['3.10', audit('/etc/origin/master/../audit.log'), 'warning master/unmounted-path'],
    ['3.10', htpasswd(`'file': '/srv/users'`), 'warning identity/htpasswd-file'],
    ['3.11', htpasswd(`'file': '/srv/users'`), 'error identity/htpasswd-file'],
    [
      '3.11',
      provider('KeystonePassword', `'url': 'https://a', 'domain_name': 'a', 'ca': '/srv/ca'`),
      'error master/unmounted-path',
    ],
    ['3.11.154', SECOND_MASTER, 'warning master/cluster-hostname'],
    ['3.11', SECOND_MASTER, 'error master/cluster-hostname'],
    ['3.7', selector(`{'region': 'nowhere'}`), 'warning scheduling/no-matching-node'],
    ['3.9', selector(`{'region': 'nowhere'}`), 'error scheduling/no-matching-node'],
    ['3.9', '[nodes]\ninfra openshift_schedulable=false', 'warning scheduling/no-matching-node'],
    ['3.11', '[nodes]\ninfra openshift_schedulable=false', 'error scheduling/no-matching-node'],
    ['3.11', '[masters:vars]\nopenshift_schedulable=false', 'error scheduling/unschedulable-master'],
    ['3.11', 'openshift_pkg_version=3.9.0', 'error version/package-dash'],
    ['3.11', `openshift_hosted_routers=[{'name': 'a', 'selector': 'shard=a'}]`, 'warning scheduling/no-matching-node'],
    ['3.11', `[nodes]\nnode openshift_public_hostname=${'a'.repeat(64)}`, 'error deployment/host-name-length'],
    ['3.11', '[lb]\nbalancer', 'error deployment/type'],
    [
      '3.11',
      'openshift_master_image_policy_allowed_registries_for_import=[]\nopenshift_docker_insecure_registries=a',
      'error master/import-registries',
    ],
  ])('%s: %s', async (release, lines, finding) => {
    expect(await judge(release, lines)).toEqual([finding])
  })
})

test('before 3.6 only the old name gives the deployment type', async () => {
  expect(await judge('3.5', '', 'openshift_deployment_type=origin')).toEqual(['error deployment/type'])
  expect(await judge('3.6', '', 'openshift_deployment_type=origin')).toEqual([])
})

test('no message repeats a password from a list that stays text', async () => {
  const lines = `openshift_master_identity_providers=bindPassword hunter2`
  const { findings } = await check({ hosts: validInventory('3.11', lines) }, { release: '3.11' })
  expect(findings.map(({ rule }) => rule)).toContain('identity/list')
  expect(findings.map(({ message }) => message).join()).not.toContain('hunter2')
})

describe('the advice on node groups', () => {
  const adviceOn = async (lines) => {
    const { findings } = await check({ hosts: validInventory('3.11', lines) }, { release: '3.11' })
    return findings.find(({ rule }) => rule === 'node-groups/name').message
  }

  test('gives the master role to masters alone', async () => {
    const forMaster = await adviceOn('[nodes]\nmaster openshift_node_group_name=')
    expect(forMaster).toContain('`node-config-master`')
    expect(forMaster).not.toContain('`node-config-compute`')
    expect(await adviceOn('[nodes]\nadded')).toContain('such as `node-config-infra` or `node-config-compute`.')
  })

  test('says that a group of your own needs all the others defined too', async () => {
    expect(await adviceOn('[nodes]\nadded openshift_node_group_name=gpu')).toContain('define it and every other')
  })
})

test('a finding about a plain htpasswd password does not repeat it', async () => {
  const lines = `${htpasswd('')}\nopenshift_master_htpasswd_users={'admin': 'hunter2'}`
  const { findings } = await check({ hosts: validInventory('3.11', lines) }, { release: '3.11' })
  expect(findings.map(({ rule }) => rule)).toContain('identity/htpasswd-hash')
  expect(JSON.stringify(findings)).not.toContain('hunter2')
})

test('a master configuration has no ingress range beside a cloud provider', async () => {
  const rulesFor = async (provider) => {
    const config = `apiVersion: v1
kind: MasterConfig
kubernetesMasterConfig: { controllerArguments: { cloud-provider: ['${provider}'] } }
networkConfig: { ingressIPNetworkCIDR: 172.29.0.0/16 }
`
    return (await check({ 'master-config.yaml': config }, { release: '3.11' })).findings.map(({ rule }) => rule)
  }
  expect(await rulesFor('aws')).toEqual(['cloud/ingress-range'])
  expect(await rulesFor('')).toEqual([])
})

test('a master configuration is held to the same settings', async () => {
  const config = `apiVersion: v1
kind: MasterConfig
auditConfig: { enabled: true, policyFile: /etc/origin/policy.yaml }
routingConfig: { subdomain: Apps.example.com }
oauthConfig:
  masterURL: https://api.example.com:8443
  identityProviders:
    - provider: { kind: LDAPPasswordIdentityProvider, insecure: true, url: 'ldaps://ldap.example.com' }
servingInfo:
  namedCertificates:
    - names: ['*.example.com']
`
  expect(await findingsOf({ 'master-config.yaml': config }, '3.11')).toEqual([
    'error master/unmounted-path',
    'error master/subdomain',
    'error identity/ldap-insecure',
    'warning certificate/internal-name',
  ])
})

test('a value of any shape gives findings, never a crash', async () => {
  const names = fc.constantFrom(
    'release',
    'image_tag',
    'pkg_version',
    'node_groups',
    'node_labels',
    'node_kubelet_args',
    'node_group_name',
    'master_identity_providers',
    'master_named_certificates',
    'master_audit_config',
    'master_console_port',
    'master_image_policy_config',
    'master_image_policy_allowed_registries_for_import',
    'docker_insecure_registries',
    'hosted_infra_selector',
    'web_console_nodeselector',
    'master_session_auth_secrets',
    'deployment_type',
  )
  const word = fc.constantFrom('name', 'kind', 'labels', 'edits', 'names', 'constructor', '', '*', '[', '{{ x }}')
  const { value } = fc.letrec((again) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(word, fc.constantFrom(null, true, 3.1, 'LDAPPasswordIdentityProvider')),
      fc.array(again('value'), { maxLength: 3 }),
      fc.dictionary(word, again('value'), { maxKeys: 3 }),
    ),
  }))
  const variables = fc.dictionary(
    names.map((name) => `openshift_${name}`),
    value,
    { minKeys: 6, maxKeys: 10 },
  )
  await fc.assert(
    fc.asyncProperty(variables, fc.constantFrom('3.4', '3.9', '3.11'), async (vars, release) => {
      const hosts = validInventory(release, '')
      const { findings } = await check({ hosts, 'group_vars/OSEv3.json': JSON.stringify(vars) }, { release })
      expect(
        findings.filter(({ rule, message }) => rule.startsWith('shiftlint/') || /undefined/.test(message)),
      ).toEqual([])
    }),
    { seed: 1, numRuns: 100 },
  )
})
