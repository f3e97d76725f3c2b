import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'

const IN_PLACE = 'bootstrapInPlace: { installationDisk: /dev/sda }'

export default {
  id: 'baremetal/bootstrap-in-place',
  severity: 'error',
  releases: '4.22+',
  check: table(platformOf('baremetal'), [
    {
      at: '/bootstrapInPlace',
      forbidden: true,
      when: { '/controlPlane.replicas': 1 },
      consequence: 'The installer refuses this on bare metal.',
      help: 'Use the platform `none`.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A single node that bootstraps in place does not use the bare metal platform.',
  why: 'Such a node installs itself from an ISO image, without virtual addresses or a provisioning service.',
  examples: [
    {
      wrong: `${bareMetal()}\n    ${IN_PLACE}`,
      right: `
        controlPlane: { replicas: 1 }
        compute: [{ name: worker, replicas: 0 }]
        platform: { none: {} }
        ${IN_PLACE}`,
    },
  ],
})
