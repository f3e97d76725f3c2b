import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SET } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformIsNot, wholeConfig } from '../../scopes.ts'

export default {
  id: 'pools/arbiter',
  severity: 'error',
  widens: 'support',
  releases: '4.19+',
  check: table(wholeConfig, [
    { at: 'arbiter.replicas', min: 1 },
    { at: 'controlPlane.replicas', when: { arbiter: SET }, min: 2 },
    {
      at: 'arbiter',
      when: platformIsNot('baremetal'),
      releases: '4.19-4.21',
      forbidden: true,
      consequence: installerStops('before 4.22, only bare metal has arbiters'),
    },
    {
      at: 'arbiter',
      when: platformIsNot('baremetal', 'none', 'external'),
      releases: '4.22+',
      forbidden: true,
      consequence: installerStops('only `baremetal`, `none` and `external` have arbiters'),
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An arbiter has a replica, two or more control plane nodes beside it, and a platform that supports it.',
  why:
    'An arbiter is a small node that only votes in etcd. It has no replicas unless `replicas` is given. It works on ' +
    'bare metal, and from 4.22 on `none` and `external` too.',
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          replicas: 2
        arbiter:
          name: arbiter
          replicas: 1
        platform:
          none: {}`,
      '1',
      '0',
    ),
  ],
})
