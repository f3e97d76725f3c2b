export const PULL_SECRET = `pullSecret: '{"auths":{"registry.example.com":{"auth":"ZmFrZTpmYWtl"}}}'`

/** A valid install-config whose further lines start at line 8. */
export function installConfig(...lines: string[]) {
  return [
    'apiVersion: v1',
    'baseDomain: example.com',
    'metadata:',
    '  name: edge',
    'platform:',
    '  none: {}',
    PULL_SECRET,
    ...lines,
    '',
  ].join('\n')
}

/** Three lines, of which the last is an error in every release. */
export const OVERLAP = ['networking:', '  serviceNetwork:', '  - 10.128.0.0/16']

/** A valid 3.11 inventory whose further lines start at line 16, in `[OSEv3:vars]`. */
export function inventory(...lines: string[]) {
  return [
    '[OSEv3:children]',
    'masters',
    'etcd',
    'nodes',
    '[masters]',
    'master1.example.com',
    '[etcd]',
    'master1.example.com',
    '[nodes]',
    'master1.example.com openshift_node_group_name=node-config-master-infra',
    'node1.example.com openshift_node_group_name=node-config-compute',
    '[OSEv3:vars]',
    'openshift_deployment_type=origin',
    'openshift_release=v3.11',
    'openshift_master_default_subdomain=apps.example.com',
    ...lines,
    '',
  ].join('\n')
}

export const AGENT_CONFIG = 'apiVersion: v1beta1\nkind: AgentConfig\nmetadata:\n  name: edge\nrendezvousIP: 10.0.0.10\n'

export const indent = (text, columns) => text.replace(/^(?=.)/gm, ' '.repeat(columns))

/** The same install-config for another cluster, so that it is no copy. */
export const named = (config, name) => config.replace(/^(metadata:\s+name:).*/m, `$1 ${name}`)
