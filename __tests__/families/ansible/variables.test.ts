import { expect, test } from 'vitest'
import { check } from '../../support/memory.ts'

async function variableFindings(lines, release, hostVariables = '') {
  const nodes = ['a', 'b'].map((name) => `${name}.example.com ${hostVariables}\n`).join('')
  const hosts = `[OSEv3:children]\nnodes\n[OSEv3:vars]\n${lines}\n[nodes]\n${nodes}`
  const { findings } = await check({ hosts }, { release })
  return findings.filter(({ rule }) => rule.startsWith('variable/')).map(({ rule, severity }) => `${severity} ${rule}`)
}

test.each([
  ['a removed variable before its patch', 'openshift_hostname=a', '3.10.53', ['warning variable/deprecated']],
  ['a removed variable from its patch', 'openshift_hostname=a', '3.10.54', ['error variable/removed']],
  ['a variable that the last build dropped', 'openshift_node_min_tls_version=x', '3.11', ['warning variable/unread']],
  ['the same in a patch that may read it', 'openshift_node_min_tls_version=x', '3.11.16', ['notice variable/unread']],
  ['a name built at run time', 'openshift_metrics_storage_openstack_volumeID=1', '3.11', []],
  ['a volume that is made from facts', 'openshift_hosted_etcd_storage_kind=nfs', '3.7', []],
  ['a name that is split into facts', 'openshift_hosted_registry_storage_s3_bucket=b', '3.4', []],
  ['a near miss that another variable uses', 'openshift_portal_nets=1\nsite={{ openshift_portal_nets }}', '3.11', []],
  ["the team's and Ansible's names", 'openshift_team_owner=a\nansible_usr=b\ndocker_disk=c', '3.11', []],
])('%s', async (_, lines, release, expected) => {
  expect(await variableFindings(lines, release)).toEqual(expected)
})

test('an ignored variable on every host is one finding', async () => {
  expect(await variableFindings('', '3.11', 'openshift_dns_ip=192.0.2.1')).toEqual(['warning variable/unread'])
})
