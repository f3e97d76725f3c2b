import type { Page } from '../../../../model/page.ts'
import { fix, type Fix, type Rule } from '../../../../model/rule.ts'
import { lazy } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import { remove } from '../../../../syntax/change.ts'
import { Field } from '../../../../syntax/field.ts'
import { VARS_SECTION } from '../../../../syntax/ini/notation.ts'
import { addLineAfter } from '../../../../syntax/lines.ts'
import type { Value } from '../../../../syntax/value.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { nameAt } from '../../load/host.ts'
import { keyOf, nameOf } from '../../load/member.ts'

/** A line that sets one of these was probably wrapped from the host above it. */
const PER_HOST = /^ansible_|_(?:ip|hostname|group_name|labels|schedulable|devices|override)$/

function moveOf(line: Value, name: string, vars: Field): Fix | undefined {
  const home = vars.value
  const standsAlone = line.end === keyOf(line).end && !PER_HOST.test(name)
  if (home?.notation !== VARS_SECTION || !vars.child(name).isAbsent || !standsAlone) return undefined
  return fix("Move it to the cluster's variables", remove(new Field(line)), () =>
    addLineAfter(home, line.file.slice(line)),
  )
}

export default {
  id: 'inventory/variable-as-host',
  severity: 'warning',
  check({ sections, hosts, vars }, { report }) {
    const reached = lazy(() => new Set(hosts.map(({ name }) => name)))
    for (const { type, members } of sections) {
      for (const line of type === 'hosts' ? members : []) {
        const written = nameOf(line)
        const name = written.includes('=') && /^(\w+)=/.exec(written)?.[1]
        if (!name || line.kind === 'unknown') continue

        report(nameAt(line, name), 'Ansible takes this line for a host.', {
          consequence: `${quote(name)} is not set.`,
          severity: reached().has(written) ? 'error' : 'warning',
          fix: moveOf(line, name, vars),
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A variable stands in a `:vars` section, or after a host on the same line.',
  why:
    'Alone on a line under a heading such as `[nodes]`, `name=value` is the name of a host. The variable is not set, ' +
    'and the playbooks cannot reach that host.',
  examples: [
    {
      wrong: 'debug_level=2\n\n[etcd]\nmaster1.example.com\nopenshift_clock_enabled=true',
      right: 'debug_level=2\nopenshift_clock_enabled=true\n\n[etcd]\nmaster1.example.com',
    },
  ],
})
