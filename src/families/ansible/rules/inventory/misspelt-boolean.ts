import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import { knownSwitches } from '../../facts/switches.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { MISREAD } from '../../scopes.ts'
import { isInstallerVariable } from './common/importance.ts'

const SWITCH = /_(?:enabled?|install|deploy|use|manage|is|schedulable|create)(?:_|$)|^containerized$/

/** All of these do what they say: `bool` takes the first four for true, and anything else for false. */
const CLEAR = /^(?:true|yes|on|1|false|no|off|0|n|f|none|)$/i
const NEAR_MISS = /^[tf][a-z]{2,5}[,;.]?$/i

function mayBeSwitch(name: string): boolean {
  return knownSwitches().has(name) || (SWITCH.test(name) && isInstallerVariable(name))
}

/** The truth that a slip of the hand, or a second `=`, stands for. */
function meantBy(text: string): boolean | undefined {
  if (/^=\s*(?:true|yes)$|^[yt]$/i.test(text)) return true
  if (/^=\s*(?:false|no)$/i.test(text)) return false
  const word = NEAR_MISS.test(text) ? nearest(text, ['true', 'false']) : undefined
  return word === undefined ? undefined : word === 'true'
}

export default {
  id: 'inventory/misspelt-boolean',
  severity: 'warning',
  yieldsTo: MISREAD,
  check(cluster, { report }) {
    for (const field of cluster.definitions.named(mayBeSwitch)) {
      const { scalar: text, name } = field
      if (typeof text !== 'string' || CLEAR.test(text)) continue
      const meant = meantBy(text)
      if (meant === undefined) {
        if (!knownSwitches().has(name)) continue
        report(field, `${field.label} is ${field.shown}, which is neither true nor false.`, {
          consequence: 'Ansible takes it for false.',
        })
      } else {
        report(field, `${field.label} is ${field.shown}, which Ansible does not read as ${quote(String(meant))}.`, {
          fix: fix(`Change to ${quote(String(meant))}`, set(field, meant)),
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A switch is `true` or `false`.',
  why:
    'Ansible takes every word but `true`, `yes`, `on` and `1` for false where a role converts the value, and for ' +
    'true where it does not.',
  examples: [
    { wrong: 'openshift_clock_enabled=ture', right: 'openshift_clock_enabled=True' },
    { wrong: 'openshift_clock_enabled==true', right: 'openshift_clock_enabled=True' },
  ],
})
