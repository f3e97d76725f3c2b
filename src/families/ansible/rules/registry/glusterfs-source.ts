import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEmptyGroup } from '../../load/groups.ts'
import { isSupportedOnly } from '../../scopes.ts'

export default {
  id: 'registry/glusterfs-source',
  severity: 'error',
  releases: '3.6+',
  check(cluster, { target, report }) {
    const { vars } = cluster
    const kind = vars.child('openshift_hosted_registry_storage_kind')
    if (kind.text !== 'glusterfs' || !isSupportedOnly(vars)) return
    const addresses = vars.child('openshift_hosted_registry_storage_glusterfs_ips')
    const group = cluster.group('glusterfs_registry')
    if (addresses.isSet && group.hosts.length) {
      report(
        addresses,
        `${addresses.label} names an existing GlusterFS cluster, while \`[glusterfs_registry]\` asks for a new one.`,
        {
          consequence: INSTALLER_STOPS,
          help: 'Keep one of them.',
          related: { 'the group': group.at },
          severity: target.isRelease('3.6, 3.7.12+') ? 'error' : 'warning',
        },
      )
    } else if (addresses.isAbsent && isEmptyGroup(group) && isEmptyGroup(cluster.group('glusterfs'))) {
      report(kind, 'The registry is to use GlusterFS, but there is no cluster to hold its volume.', {
        help:
          'Put hosts in `[glusterfs_registry]` or `[glusterfs]`, or list an existing cluster in ' +
          `${addresses.label}.`,
        severity: target.isRelease('3.6, 3.7.12-3.7') ? 'error' : 'warning',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A registry on GlusterFS has either hosts to set up or the addresses of an existing cluster.',
  why:
    'Hosts in `[glusterfs_registry]` ask for a new cluster, and ' +
    '`openshift_hosted_registry_storage_glusterfs_ips` names an existing one, so the installer refuses both ' +
    'together. With neither, and no `[glusterfs]` host, it stops in 3.6 and 3.7; later a default keeps that check ' +
    'from firing, and the volume points nowhere.',
  examples: [
    {
      wrong: 'openshift_hosted_registry_storage_kind=glusterfs',
      right: `
        openshift_hosted_registry_storage_kind=glusterfs
        openshift_hosted_registry_storage_glusterfs_ips=['192.0.2.31', '192.0.2.32', '192.0.2.33']`,
    },
  ],
})
