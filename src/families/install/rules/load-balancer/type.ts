import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { vsphere } from '../platforms/vsphere/sample.ts'
import { balancedPlatformsOf } from './common/scopes.ts'

export default {
  id: 'load-balancer/type',
  severity: 'error',
  releases: '4.13+',
  check: table(balancedPlatformsOf, [
    {
      at: 'loadBalancer.type',
      required: true,
      oneOf: ['OpenShiftManagedDefault', 'UserManaged'],
      aliases: { openshiftmanaged: 'OpenShiftManagedDefault' },
      when: (platform) => platform.child('loadBalancer').isSet,
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An on-premises load balancer is managed by OpenShift or by you.',
  why:
    'The type decides whether the cluster runs keepalived and HAProxy for its virtual addresses. A `loadBalancer` ' +
    'section has no default type.',
  examples: [mutate(vsphere('loadBalancer: { type: UserManaged }'), 'UserManaged', 'userManaged')],
})
