import { URI } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { wholeAgentConfig } from '../../../scopes.ts'

export default {
  id: 'agent/boot-artifacts',
  severity: 'error',
  releases: '4.14+',
  methods: ['agent'],
  check: table(wholeAgentConfig, [{ at: 'bootArtifactsBaseURL', format: URI }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`bootArtifactsBaseURL` is a URL.',
  why: 'Hosts that boot with PXE or from a minimal ISO download their root file system from there.',
  examples: [mutate({ 'agent-config.yaml': 'bootArtifactsBaseURL: http://boot.example.com/ocp' }, 'http://', '')],
})
