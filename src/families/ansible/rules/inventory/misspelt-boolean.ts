import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isInstallerVariable } from './common/importance.ts'

const SWITCH = /_(?:enabled?|install|deploy|use|manage|is|schedulable|create)(?:_|$)|^containerized$/

export default {
  id: 'inventory/misspelt-boolean',
  severity: 'warning',
  check({ definitions }, { report }) {
    for (const field of definitions) {
      const { scalar: text, name } = field
      if (typeof text !== 'string' || !/^(?!true$|false$)[tf][a-z]{2,5}[,;.]?$/i.test(text)) continue
      const meant = SWITCH.test(name) && isInstallerVariable(name) ? nearest(text, ['true', 'false']) : undefined
      if (!meant) continue
      report(field, `${field.label} is ${field.shown}, which Ansible does not read as ${quote(meant)}.`, {
        fix: fix(`Change to ${quote(meant)}`, set(field, meant === 'true')),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A switch is `true` or `false`.',
  why:
    'Ansible takes every word but `true`, `yes`, `on` and `1` for false where a role converts the value, and for ' +
    'true where it does not.',
  examples: [{ wrong: 'openshift_clock_enabled=ture', right: 'openshift_clock_enabled=True' }],
})
