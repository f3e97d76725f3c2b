import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { SINGLE_NODE } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { everyPool } from '../../../scopes.ts'

export default {
  id: 'agent/architecture',
  severity: 'error',
  widens: 'support',
  releases: '4.12+',
  methods: ['agent'],
  check: table(everyPool, [
    {
      at: 'architecture',
      noneOf: ['arm64'],
      releases: '4.12',
      consequence: 'The agent-based installer refuses it before 4.13.',
    },
    {
      at: 'architecture',
      noneOf: ['ppc64le', 's390x'],
      releases: '4.12-4.14',
      consequence: 'The agent-based installer refuses it before 4.15.',
    },
    {
      at: 'architecture',
      noneOf: ['ppc64le', 's390x'],
      when: ({ step }, { platformName = 'none' }) => step === 'controlPlane' && platformName !== 'none',
      releases: '4.15+',
      consequence: 'The agent-based installer allows it only on the platform `none`.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The agent-based installer has an image for the architecture, on this platform.',
  why: 'It gained arm64 in 4.13. IBM Power and IBM Z followed in 4.15, on the platform `none` alone.',
  examples: [
    {
      release: '4.12',
      wrong: SINGLE_NODE.replace('replicas: 1', 'replicas: 1, architecture: arm64'),
      right: SINGLE_NODE,
    },
  ],
})
