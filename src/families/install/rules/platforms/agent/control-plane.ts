import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { AGENT_INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { wholeConfig } from '../../../scopes.ts'

const at = 'controlPlane.replicas'
const consequence = AGENT_INSTALLER_STOPS

export default {
  id: 'agent/control-plane',
  severity: 'error',
  releases: '4.12+',
  methods: ['agent'],
  check: table(wholeConfig, [
    { at, oneOf: [1, 3], offers: [3, 1], releases: '4.12-4.17', refusedIn: '4.14+', consequence },
    { at, oneOf: [1, 3, 4, 5], offers: [3, 5], releases: '4.18', consequence },
    { at, max: 5, releases: '4.19+', consequence },
    { at, noneOf: [2], offers: [3], when: { arbiter: UNSET }, releases: '4.19-4.21', consequence },
    { at: 'arbiter.replicas', max: 1, when: { [at]: 2 }, releases: '4.22+', consequence },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The control plane has a size that the agent-based installer supports.',
  why:
    'That is one node or three, and from 4.18 also four or five. Two nodes need exactly one arbiter or, from 4.22, ' +
    'fencing.',
  reports: ['https://github.com/openshift/installer/pull/8082'],
  examples: [mutate('controlPlane: { replicas: 3 }', '3', '5', { release: '4.17' })],
})
