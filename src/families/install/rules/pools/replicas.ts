import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

export default {
  id: 'pools/replicas',
  severity: 'error',
  check: table(wholeConfig, [
    { at: 'controlPlane.replicas', min: 1, offers: [3, 1] },
    { at: 'compute.*.replicas', min: 0 },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The control plane has at least one replica, and no pool has a negative number.',
  why: 'A compute pool may be empty, in which case the control plane nodes run the workloads.',
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          replicas: 3`,
      '3',
      '0',
    ),
  ],
})
