import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { SINGLE_NODE } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { wholeConfig } from '../../../scopes.ts'

export default {
  id: 'agent/feature-set',
  severity: 'error',
  releases: '4.15-4.19',
  methods: ['agent'],
  check: table(wholeConfig, [
    { at: 'featureSet', forbidden: true, consequence: 'The agent-based installer refuses it before 4.20.' },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'From 4.15 to 4.19, the agent-based installer takes no feature set.',
  why: 'Those releases cannot pass a feature set on to the cluster, and refuse the key.',
  examples: [{ wrong: `${SINGLE_NODE}\n  featureSet: TechPreviewNoUpgrade`, right: SINGLE_NODE }],
})
