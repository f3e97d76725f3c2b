import { testFaults } from './faults.ts'

const provider = (kind, settings) =>
  `openshift_master_identity_providers=[{'name': 'a', 'kind': '${kind}IdentityProvider', ${settings}}]`
const ldap = (settings) => provider('LDAPPassword', settings)
const openId = (settings) => provider('OpenID', settings)
const secrets = (kind, list) => `openshift_master_session_${kind}_secrets=${list}`
const SECRET = `'${'x'.repeat(32)}'`
const LONG = 'a'.repeat(63)
const INGRESS = 'openshift_master_ingress_ip_network_cidr'
const METHOD = 'openshift_master_cluster_method'
const SECOND_MASTER = '\n[masters]\nnode'
const PACEMAKER = `openshift_master_cluster_password={{ vaulted }}
openshift_master_cluster_vip=192.0.2.1
openshift_master_cluster_public_vip=192.0.2.2`
const ENTERPRISE = 'deployment_type=openshift-enterprise'
const nodeGroup = (settings) => `openshift_node_groups=[{'name': 'a', ${settings}}]`

testFaults({
  'certificate/files': [
    ['3.9', `openshift_master_ca_certificate=«ca.crt|{'certfile': 'a', 'keyfile': 'b'}»`],
    ['3.9', `openshift_hosted_registry_routetermination=«reencrypt|passthrough»`],
  ],
  'certificate/internal-name': [
    [
      '3.9',
      `openshift_master_named_certificates=[{'certfile': 'a', 'keyfile': 'b'}]
openshift_master_cluster_public_hostname=web.example.com
openshift_master_cluster_hostname=«web|api».example.com`,
      'warning',
    ],
  ],
  'cloud/ingress-range': [
    ['3.9', `openshift_cloudprovider_kind=gce\n${INGRESS}=«172.29.0.0/16|0.0.0.0/32»`],
    ['3.9', `→${INGRESS}=172.29.0.0/16\nopenshift_cloudprovider_kind=«openstack|azure»`],
    ['3.11', `→${INGRESS}=172.29.0.0/16\nosm_controller_args={«'cloud-provider': ['vsphere']|»}`],
  ],
  'identity/htpasswd-hash': [
    [
      '3.11',
      `${provider('HTPasswdPassword', '')}\nopenshift_master_htpasswd_users={'a': '«|$apr1$»salt$hash'}`,
      'warning',
    ],
  ],
  'inventory/stray-quotes': [['3.11', 'openshift_release=«v"|"v»{{ version }}"', 'warning']],
  'inventory/misspelt-boolean': [
    ['3.7', 'openshift_upgrade_post_storage_migration_fatal=«=|»true', 'warning'],
    ['3.11', 'openshift_use_crio=«enabled|yes»', 'warning'],
    ['3.11', 'openshift_use_crio=«y|n»', 'warning'],
    ['3.11', 'openshift_docker_«selinux_enabled|log_driver»=journald', 'warning'],
  ],
  'scheduling/no-matching-node': [
    ['3.7', `template_service_broker_selector={'region': '«edge|infra»'}`, 'warning'],
    [
      '3.7',
      `openshift_metrics_install_metrics=true\nopenshift_metrics_heapster_nodeselector='{"region": "«edge|infra»"}'`,
      'warning',
    ],
  ],
  'version/package-dash': [['3.4', 'openshift_pkg_version=«v|»3.4.1', 'warning']],
  'deployment/host-name-length': [
    ['3.6', `[nodes]\nnode openshift_hostname=${LONG}«aa|a»`],
    ['3.11', `[nodes]\nnode openshift_kubelet_name_override=${LONG}«a|»`],
  ],
  'deployment/host-name': [['3.9', '[nodes]\nnode openshift_ip=«node.example.com|192.0.2.1»', 'warning']],
  'identity/attributes': [
    ['3.11', ldap(`'attributes': «['dn']|{'id': ['dn']}»`)],
    ['3.11', openId(`'claims': «['sub']|{'id': ['sub']}»`)],
    ['3.11', openId(`'claims': {'id': «'sub'|['sub']»}`)],
    ['3.11', openId(`'extraScopes': «'email'|['email']»`)],
    ['3.11', provider('RequestHeader', `'headers': «'X-User'|['X-User']»`)],
  ],
  'identity/session-secrets': [
    ['3.11', `${secrets('auth', `[${SECRET}]`)}\n${secrets('encryption', `[${SECRET}«, ${SECRET}|»]`)}`],
    ['3.11', `→${secrets('encryption', `[${SECRET}]`)}\n«|${secrets('auth', `[${SECRET}]`)}»`],
  ],
  'identity/settings': [
    ['3.11', `openshift_master_identity_providers=[{'name': 'a«:|-»b', 'kind': 'DenyAllPasswordIdentityProvider'}]`],
    ['3.11', ldap(`'url': '«https|ldaps»://a.example.com', 'attributes': {'id': ['dn']}`), 'warning'],
    [
      '3.11',
      openId(
        `'clientID': 'a', 'clientSecret': '{{ vaulted }}', 'claims': {'id': ['sub']}, ` +
          `'urls': {'authorize': '«http|https»://a', 'token': 'https://a'}`,
      ),
    ],
  ],
  'master/cluster-method': [
    ['3.2', `${METHOD}=«pacemaker|native»${SECOND_MASTER}`],
    ['3.1', `→${METHOD}=pacemaker\n«|${PACEMAKER}»${SECOND_MASTER}`],
    ['3.1', `→${METHOD}=pacemaker\n${PACEMAKER}\ncontainerized=«true|false»${SECOND_MASTER}`],
  ],
  'master/import-registries': [
    ['3.11', `openshift_master_image_policy_config={'allowedRegistriesForImport': «'a'|[{'domainName': 'a'}]»}`],
  ],
  'master/subdomain': [['3.9', 'osm_default_subdomain=«*.|»apps.example.com']],
  'master/unmounted-path': [['3.11', ldap(`'ca': '«/srv|/etc/origin/master»/ca.crt'`), 'warning']],
  'node-groups/definition': [['3.11', nodeGroup(`'labels': «''|['a=b']»`)]],
  'node-groups/kubelet-argument': [
    ['3.11', nodeGroup(`'labels': [], 'edits': [{'key': 'kubeletArguments', 'value': {'max-pods': «80|['80']»}}]`)],
  ],
  'scale-up/new-hosts': [['3.11', '[new_etcd]\nadded«|-etcd»\n[new_nodes]\nadded', 'warning']],
  'version/docker': [['3.9', 'docker_version=«1.8.2|1.9.1»']],
  'version/image-tag': [
    ['3.6', `${ENTERPRISE}\nopenshift_image_tag=«|v»3.6.173`],
    ['3.7', 'openshift_image_tag=v3«|.7»'],
    ['3.11', 'openshift_image_tag=«release-|v»3.11'],
  ],
  'version/mismatch': [['3.11', 'openshift_image_tag=«3.11|"3.11"»']],
})

testFaults(
  { 'scale-up/workers': [['4.12', '→[new_workers]\n«[new_nodes]|»\nrhel1.example.com', 'warning']] },
  (_, lines) => `[all:vars]\nopenshift_kubeconfig_path=auth/kubeconfig\n${lines}\n`,
)
