import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'

const IN_PLACE = 'bootstrapInPlace: { installationDisk: /dev/sda }'

const ON_ONE_NODE: Row = {
  at: '/bootstrapInPlace',
  forbidden: true,
  when: { '/controlPlane.replicas': 1 },
  help: 'Use the platform `none`.',
}

export default {
  id: 'baremetal/bootstrap-in-place',
  severity: 'error',
  releases: '4.8+',
  check: table(platformOf('baremetal'), [
    { ...ON_ONE_NODE, releases: '4.22+', consequence: 'The installer refuses this on bare metal.' },
    {
      ...ON_ONE_NODE,
      releases: '4.8-4.21',
      methods: ['ipi', 'upi'],
      severity: 'warning',
      consequence: 'The node will not finish its bootstrap on bare metal.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A single node that bootstraps in place does not use the bare metal platform.',
  why:
    'Such a node installs itself from an ISO image, without virtual addresses or a provisioning service. The ' +
    'installer refuses the pair from 4.22.',
  reports: ['https://github.com/openshift/installer/pull/10420', 'https://github.com/okd-project/okd/issues/2120'],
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
