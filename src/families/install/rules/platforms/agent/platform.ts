import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SINGLE_NODE } from '../../../../../rules/plan/host/sample.ts'
import { quoteAll } from '../../../../../support/quote.ts'
import { AGENT_PLATFORMS, AGENT_RELEASES } from '../../../facts/platforms.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

export default {
  id: 'agent/platform',
  severity: 'error',
  widens: 'support',
  releases: AGENT_RELEASES,
  methods: ['agent'],
  check({ platform, platformName }, { report, target }) {
    const releases = platformName && AGENT_PLATFORMS.get(platformName)
    if (platformName === undefined || (releases && target.isRelease(releases))) return
    const supported = [...AGENT_PLATFORMS].flatMap(([name, range]) => (target.isRelease(range) ? name : []))
    report(platform, `The agent-based installer refuses the platform ${platform.label}.`, {
      help: `Use ${quoteAll(supported)}.`,
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The agent-based installer is used on a platform that it supports.',
  why:
    'It creates no infrastructure, so it has only `baremetal`, `vsphere` and `none`, with `external` from 4.14 and ' +
    '`nutanix` from 4.19.',
  examples: [mutate(SINGLE_NODE, 'none: {}', 'aws: { region: us-east-1 }')],
})
