import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeAgentConfig, wholeConfig } from '../../scopes.ts'

function versionRow(current: string, ...older: string[]): Row {
  const format = { expected: `\`${current}\``, test: (text: string) => text === current || older.includes(text) }
  return { at: 'apiVersion', required: true, format, fixTo: current }
}

export default {
  id: 'cluster/api-version',
  severity: 'error',
  check: allOf(
    table(wholeConfig, [versionRow('v1', 'v1beta3', 'v1beta4')]),
    table(wholeAgentConfig, [versionRow('v1beta1', 'v1alpha1')]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`apiVersion` must be `v1` in install-config and `v1beta1` in agent-config.',
  why:
    'The installer reads nothing else until it knows the version. It also converts `v1beta3` and `v1beta4`, and ' +
    '`v1alpha1` in agent-config.',
  examples: [{ wrong: 'apiVersion: v1beta1', right: 'apiVersion: v1' }],
})
