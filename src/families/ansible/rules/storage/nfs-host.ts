import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEmptyGroup } from '../../load/groups.ts'
import { volumeTable } from './common/volumes.ts'

export default {
  id: 'storage/nfs-host',
  severity: 'error',
  check: volumeTable((prefix) => [
    {
      at: `${prefix}_kind`,
      when: (vars, cluster) => vars.child(`${prefix}_kind`).text === 'nfs' && isEmptyGroup(cluster.group('nfs')),
      needs: `${prefix}_host`,
      // Before, the master keeps the server of an earlier run among its facts.
      refusedIn: '3.8+',
      consequence: 'With no host in `[nfs]` either, the installer has no NFS server and stops.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'NFS storage has a server.',
  why:
    'The volume points at `*_storage_host`, or else at the host in `[nfs]`, which the installer sets up as a server. ' +
    'Before 3.8 the rule only warns, since the master may remember a server from an earlier run.',
  symptom: 'With the cluster already up, making the volumes fails with `no storage host detected`.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/3855',
    'https://github.com/openshift/openshift-ansible/pull/2178',
  ],
  examples: [
    {
      wrong: 'openshift_hosted_registry_storage_kind=nfs',
      right: `
        openshift_hosted_registry_storage_kind=nfs
        openshift_hosted_registry_storage_host=nfs.example.com`,
    },
  ],
})
