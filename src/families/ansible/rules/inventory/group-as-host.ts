import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { memoized } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import { headingOf } from '../../../../syntax/field.ts'
import { NAMES_SECTION } from '../../../../syntax/ini/notation.ts'
import type { Value } from '../../../../syntax/value.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { nameAt } from '../../load/host.ts'
import { nameOf } from '../../load/member.ts'
import { rewriting } from './common/written.ts'

export default {
  id: 'inventory/group-as-host',
  severity: 'warning',
  check(cluster, { report }) {
    const groups = new Set(cluster.sections.map(({ heading }) => nameOf(heading)))
    // A small cluster may well call a host `lb` or `etcd`, and then lists it in that group.
    const listsNamesake = memoized((group: string) => cluster.group(group).hosts.some(({ name }) => name === group))
    const namesGroup = (line: Value): boolean =>
      line.kind !== 'unknown' && groups.has(nameOf(line)) && !listsNamesake(nameOf(line))
    for (const { type, heading, members } of cluster.sections) {
      const [first, ...others] = type === 'hosts' ? members.filter(namesGroup) : []
      if (!first) continue
      const children = `${nameOf(heading)}:children`
      const isWhole =
        heading.notation === NAMES_SECTION && heading.end > heading.start && others.length + 1 === members.length
      const asChildren = rewriting(`Write ${quote(`[${children}]`)}`, headingOf(heading), () => children)
      report(nameAt(first), `Ansible takes ${quote(nameOf(first))} for a host here, not for the group of that name.`, {
        fix: isWhole ? asChildren : undefined,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A group is listed under `:children`, not among hosts.',
  why:
    "Without `:children` in its heading, a section lists hosts. The group's hosts do not join it, and get none of " +
    'its variables.',
  examples: [{ wrong: '[nfs]\nmasters', right: '[nfs:children]\nmasters' }],
})
