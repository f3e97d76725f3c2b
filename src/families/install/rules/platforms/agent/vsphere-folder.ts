import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { vsphere } from '../vsphere/sample.ts'

export default {
  id: 'agent/vsphere-folder',
  severity: 'error',
  releases: '4.15+',
  methods: ['agent'],
  check: table(platformOf('vsphere'), [
    {
      at: 'failureDomains.*.topology.folder',
      required: true,
      when: (section) => section.all('vcenters.*.server').some((server) => server.isSet),
      consequence: 'The agent-based installer needs it once there are vCenter credentials.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'With vCenter credentials, the agent-based installer needs the folder of the machines.',
  why: 'You create the machines, so the installer cannot assume a folder named for the cluster.',
  examples: [mutate(vsphere(), '/dc1/vm/openshift', "''")],
})
