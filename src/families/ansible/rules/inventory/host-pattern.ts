import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { headingOf } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { expandHostPattern } from '../../load/host-pattern.ts'
import { nameAt } from '../../load/host.ts'
import { nameOf } from '../../load/member.ts'
import { rewriting } from './common/written.ts'

const SHELL_RANGE = /\{(\w+)\.\.(\w+)\}/g

/** What is wrong with a pattern that Ansible accepts. */
function faultOf(pattern: string): string | undefined {
  if (pattern.search(SHELL_RANGE) >= 0) return 'is one host, because Ansible writes a range as `[first:last]`'
  if (/[,\s]/.test(pattern)) {
    return 'is one host, because each host needs a line of its own, and in YAML a colon after it'
  }
  const expanded = pattern.includes('[') ? expandHostPattern(pattern) : undefined
  return expanded && 'names' in expanded && !expanded.names.length
    ? 'gives no host, because its range runs backwards'
    : undefined
}

export default {
  id: 'inventory/host-pattern',
  severity: 'warning',
  check({ sections }, { report }) {
    for (const { type, members } of sections) {
      for (const line of type === 'hosts' ? members : []) {
        const pattern = nameOf(line)
        const fault = line.kind !== 'unknown' && !pattern.includes('=') && faultOf(pattern)
        if (!fault) continue
        const key = headingOf(line)
        const inBrackets = rewriting('Write the range in brackets', key, () =>
          line.file.slice(key).replace(SHELL_RANGE, '[$1:$2]'),
        )
        report(nameAt(line), `${quote(pattern)} ${fault}.`, {
          fix: pattern.search(SHELL_RANGE) < 0 ? undefined : inBrackets,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A host line names one host, or a range from low to high.',
  why:
    "Ansible takes a shell's `{1..3}` or a list with commas for one name, and a range that runs backwards for no " +
    'host at all.',
  examples: [{ wrong: '[etcd]\nmaster{1..1}.example.com', right: '[etcd]\nmaster[1:1].example.com' }],
})
