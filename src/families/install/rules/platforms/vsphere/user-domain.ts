import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { vcentersOf } from '../../../load/vsphere.ts'
import { vsphere } from './sample.ts'

export default {
  id: 'vsphere/user-domain',
  severity: 'warning',
  releases: '4.10+',
  check(cluster, { report, target }) {
    for (const { user } of vcentersOf(cluster, target)) {
      if (!user.text || /[@\\]/.test(user.text)) continue
      report(user, `${user.label} names a vCenter account without its domain.`, {
        consequence: 'The installer can log in with it, but the storage driver cannot.',
        help: 'Write it like `name@vsphere.local`.',
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The name of a vCenter account includes its domain.',
  why: 'vCenter can fill in a default domain, but the vSphere CSI driver takes only `name@domain` or `DOMAIN\\name`.',
  symptom: 'The storage operator stays degraded.',
  reports: [
    'https://github.com/openshift/openshift-docs/pull/64480',
    'https://github.com/openshift/openshift-docs/issues/53531',
  ],
  examples: [mutate(vsphere(), '@vsphere.local', '')],
})
