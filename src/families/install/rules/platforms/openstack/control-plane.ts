import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformSections } from './common/scopes.ts'
import { openstack } from './sample.ts'

export default {
  id: 'openstack/control-plane',
  severity: 'error',
  releases: '4.8+',
  methods: ['ipi'],
  check: table(platformSections, [{ at: '/controlPlane.replicas', max: 3 }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The installer provisions at most three control plane machines on OpenStack.',
  why:
    'Only `create cluster` has this limit, so manifests for more machines can still be made. It holds for PowerVC ' +
    'too.',
  examples: [mutate(`${openstack()}\n    controlPlane: { replicas: 3 }`, '3', '5')],
})
