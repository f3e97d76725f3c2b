import fc from 'fast-check'
import { expect, test } from 'vitest'
import { knownVariables } from '../../../src/families/ansible/facts/variables.ts'
import { namesLike } from '../../../src/families/ansible/rules/variable/common/spelling.ts'

test.each([
  ['orge_url', 'oreg_url'],
  ['openshfit_release', 'openshift_release'],
  ['contenairized', 'containerized'],
  ['openshift-release', 'openshift_release'],
  ['openshift_cloud_provider_kind', 'openshift_cloudprovider_kind'],
  ['openshift_master_public_cluster_hostname', 'openshift_master_cluster_public_hostname'],
  ['openshift_master_identity_provider', 'openshift_master_identity_providers'],
  ['openshift_imagetag', 'openshift_image_tag'],
  ['openshift_use_flanel', 'openshift_use_flannel'],
  ['openshift_portal_network', 'openshift_portal_net'],
  ['openshift_aws_iam_key_path', 'openshift_aws_iam_cert_key_path'],
  ['os_sdn_network_plugin', 'os_sdn_network_plugin_name'],
  ['glusterfs_device', 'glusterfs_devices'],
])('%s is a near miss of %s', (typed, meant) => {
  expect(namesLike(typed)).toEqual([meant])
})

test.each([
  'site_name',
  'gluster_ip',
  'docker_storage_device',
  'openshift_hosted_router2_selector',
  'openshift_vers',
  '_',
])('%s is not a near miss', (name) => {
  expect(namesLike(name)).toEqual([])
})

test('swapping two letters of any name leads back to it', () => {
  const names = [...knownVariables()].flatMap(([name, range]) => (range && name.startsWith('openshift_') ? name : []))
  const leadsBack = fc.property(fc.constantFrom(...names), fc.nat(), (name, position) => {
    const at = position % (name.length - 1)
    fc.pre(at < 8 || at > 9)
    expect(namesLike(name.slice(0, at) + name[at + 1] + name[at] + name.slice(at + 2))).toContain(name)
  })
  fc.assert(leadsBack, { seed: 1, numRuns: 300 })
})
