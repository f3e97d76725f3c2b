import { address, lines, pad, range } from './values.ts'

export function clusterVariables(random, hostCount) {
  // Each node takes one subnet of the cluster network, so the network grows with the cluster.
  const [clusterNetwork, subnetBits] =
    hostCount > 4000 ? ['10.128.0.0/9', 8] : hostCount > 250 ? ['10.128.0.0/11', 9] : ['10.128.0.0/14', 9]
  const nfsVolume = (prefix, name, size) => ({
    [`${prefix}_storage_kind`]: 'nfs',
    [`${prefix}_storage_access_modes`]: ['ReadWriteMany'],
    [`${prefix}_storage_host`]: 'nfs.example.com',
    [`${prefix}_storage_nfs_directory`]: '/exports',
    [`${prefix}_storage_volume_name`]: name,
    [`${prefix}_storage_volume_size`]: size,
  })
  const infra = { 'node-role.kubernetes.io/infra': 'true' }
  return {
    ansible_user: 'cloud-user',
    ansible_become: true,
    openshift_deployment_type: 'openshift-enterprise',
    openshift_release: '3.11',
    openshift_image_tag: 'v3.11.570',
    openshift_pkg_version: '-3.11.570',
    debug_level: 2,
    oreg_url: 'registry.redhat.io/openshift3/ose-${component}:${version}',
    oreg_auth_user: 'example-puller',
    oreg_auth_password: `example-${random.hex(12)}`,
    openshift_examples_modify_imagestreams: true,
    openshift_clock_enabled: true,
    os_firewall_use_firewalld: true,
    openshift_rolling_restart_mode: 'services',
    openshift_master_cluster_hostname: 'api-int.ocp.example.com',
    openshift_master_cluster_public_hostname: 'console.ocp.example.com',
    openshift_master_default_subdomain: 'apps.ocp.example.com',
    openshift_master_api_port: 443,
    openshift_master_console_port: 443,
    openshift_master_identity_providers: [
      {
        name: 'corporate',
        challenge: 'true',
        login: 'true',
        kind: 'LDAPPasswordIdentityProvider',
        attributes: { id: ['dn'], email: ['mail'], name: ['cn'], preferredUsername: ['uid'] },
        bindDN: 'cn=openshift,ou=services,dc=example,dc=com',
        bindPassword: `example-${random.hex(6)}`,
        insecure: 'true',
        url: 'ldap://ldap.example.com:389/ou=users,dc=example,dc=com?uid',
      },
      { name: 'local', challenge: 'true', login: 'true', kind: 'HTPasswdPasswordIdentityProvider' },
    ],
    openshift_master_htpasswd_users: { breakglass: `{SHA}${random.bytes(20).toString('base64')}` },
    openshift_master_audit_config: {
      enabled: 'true',
      auditFilePath: '/var/log/origin/audit.log',
      maximumRetainedFiles: 5,
    },
    os_sdn_network_plugin_name: 'redhat/openshift-ovs-networkpolicy',
    osm_cluster_network_cidr: clusterNetwork,
    osm_host_subnet_length: subnetBits,
    openshift_portal_net: '172.30.0.0/16',
    osm_default_node_selector: 'node-role.kubernetes.io/compute=true',
    openshift_http_proxy: 'http://proxy.example.com:3128',
    openshift_https_proxy: 'http://proxy.example.com:3128',
    openshift_no_proxy: '.example.com,api-int.ocp.example.com,console.ocp.example.com',
    openshift_generate_no_proxy_hosts: true,
    openshift_node_groups: ['master', 'infra', 'compute'].map((role) => ({
      name: `node-config-${role}`,
      labels: [`node-role.kubernetes.io/${role}=true`],
    })),
    openshift_hosted_router_replicas: 3,
    openshift_router_selector: 'node-role.kubernetes.io/infra=true',
    openshift_hosted_registry_replicas: 2,
    openshift_registry_selector: 'node-role.kubernetes.io/infra=true',
    openshift_enable_unsupported_configurations: true,
    ...nfsVolume('openshift_hosted_registry', 'registry', '100Gi'),
    openshift_cluster_monitoring_operator_install: true,
    openshift_cluster_monitoring_operator_node_selector: infra,
    openshift_metrics_install_metrics: true,
    openshift_metrics_hawkular_nodeselector: infra,
    openshift_metrics_cassandra_nodeselector: infra,
    openshift_metrics_heapster_nodeselector: infra,
    openshift_logging_install_logging: true,
    openshift_logging_es_nodeselector: infra,
    openshift_logging_kibana_nodeselector: infra,
    openshift_logging_es_cluster_size: 3,
    openshift_logging_es_memory_limit: '16Gi',
    openshift_enable_service_catalog: false,
    ansible_service_broker_install: false,
    template_service_broker_install: false,
    openshift_ca_cert_expire_days: 1825,
    openshift_master_cert_expire_days: 730,
    etcd_ca_default_days: 1825,
  }
}

/** Three masters (also etcd), one load balancer, three infra nodes; the rest are compute nodes. */
export function clusterHosts(random, hostCount) {
  return range(hostCount, (index) => {
    const role = index < 3 ? 'master' : index === 3 ? 'lb' : index < 7 ? 'infra' : 'compute'
    const name = `${role}${pad(index, 5)}.ocp.example.com`
    const variables = { ansible_host: address(10, index) }
    if (role !== 'lb')
      Object.assign(variables, { openshift_node_group_name: `node-config-${role}`, openshift_ip: address(10, index) })
    if (role === 'compute') variables.rack = `r${pad(random.int(200), 3)}`
    if (role === 'compute' && random.percent(25))
      variables.asset_tags = { owner: random.pick(['web', 'batch', 'data']), tier: 1 + random.int(3) }
    return { name, role, variables }
  })
}

const groupsOf = (hosts) => ({
  masters: hosts.filter((host) => host.role === 'master'),
  etcd: hosts.filter((host) => host.role === 'master'),
  lb: hosts.filter((host) => host.role === 'lb'),
  nodes: hosts.filter((host) => host.role !== 'lb'),
})
/** A host's variables are written once, in the last group that lists it. */
const holdsVariables = (group) => group === 'lb' || group === 'nodes'

function pythonLiteral(value) {
  if (Array.isArray(value)) return `[${value.map(pythonLiteral).join(', ')}]`
  if (typeof value === 'object')
    return `{${Object.entries(value)
      .map(([key, item]) => `'${key}': ${pythonLiteral(item)}`)
      .join(', ')}}`
  return typeof value === 'string' ? `'${value}'` : String(value)
}

export function iniInventory(variables, hosts) {
  const groupValue = (value) =>
    typeof value === 'object'
      ? pythonLiteral(value)
      : /^-?\d+\.\d/.test(value) && !/\//.test(value)
        ? `"${value}"`
        : value
  const hostValue = (value) => (typeof value === 'object' ? `"${pythonLiteral(value)}"` : value)
  const hostLine = (host) =>
    [host.name, ...Object.entries(host.variables).map(([key, value]) => `${key}=${hostValue(value)}`)].join(' ')
  const groups = groupsOf(hosts)
  return lines(
    '# OpenShift Container Platform 3.11',
    '[OSEv3:children]',
    Object.keys(groups),
    '',
    '[OSEv3:vars]',
    Object.entries(variables).map(([key, value]) => `${key}=${groupValue(value)}`),
    Object.entries(groups).map(([group, members]) => [
      '',
      `[${group}]`,
      members.map((host) => (holdsVariables(group) ? hostLine(host) : host.name)),
    ]),
  )
}

/** Block-style YAML lines for plain data; null is a key without a value. */
function yamlLines(value) {
  const scalar = (item) =>
    typeof item === 'string' && !/^(?!true$|false$)[a-z][\w./=-]*$/i.test(item) ? JSON.stringify(item) : item
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      typeof item === 'object'
        ? yamlLines(item).map((line, index) => (index ? '  ' : '- ') + line)
        : `- ${scalar(item)}`,
    )
  }
  return Object.entries(value).flatMap(([key, item]) => {
    if (item === null) return `${key}:`
    return typeof item === 'object'
      ? [`${key}:`, ...yamlLines(item).map((line) => `  ${line}`)]
      : `${key}: ${scalar(item)}`
  })
}
export const yaml = (value) => lines('---', yamlLines(value))

export function yamlInventory(variables, hosts) {
  const children = Object.entries(groupsOf(hosts)).map(([group, members]) => [
    group,
    { hosts: Object.fromEntries(members.map((host) => [host.name, holdsVariables(group) ? host.variables : null])) },
  ])
  return yaml({ all: { children: { OSEv3: { vars: variables, children: Object.fromEntries(children) } } } })
}

/** A 12-host cluster whose metrics and logging settings live in group_vars. */
export function smallInventory(random, write) {
  const entries = Object.entries(clusterVariables(random, 12))
  const isAddOn = ([key]) => /^openshift_(metrics|logging)_/.test(key)
  write('hosts', iniInventory(Object.fromEntries(entries.filter((entry) => !isAddOn(entry))), clusterHosts(random, 12)))
  write('group_vars/OSEv3.yml', yaml(Object.fromEntries(entries.filter(isAddOn))))
  write('group_vars/nodes.yml', yaml({ openshift_node_dnsmasq_except_interfaces: ['lo'] }))
}
