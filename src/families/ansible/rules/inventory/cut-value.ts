import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { GROUP_VARIABLE } from '../../../../syntax/ini/notation.ts'
import { formatWord } from '../../../../syntax/ini/shell.ts'
import { replace } from '../../../../syntax/lines.ts'
import { formatLiteral } from '../../../../syntax/python/format.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isOnHostLine } from './common/written.ts'

export default {
  id: 'inventory/cut-value',
  severity: 'warning',
  check(cluster, { report }) {
    for (const field of cluster.definitions.punctuated) {
      const { file, start, end, notation } = field.value
      if (file.text[end] !== '#' || !(notation === GROUP_VARIABLE || isOnHostLine(field))) continue
      const whole = /^[^\s'"[{]*#\S+/.exec(file.text.slice(start, file.lineAround(end).end))?.[0]
      if (!whole) continue
      const literal = formatLiteral(whole, isOnHostLine(field) ? "'" : '"')
      const written = isOnHostLine(field) ? formatWord(literal) : literal
      const quoting = fix('Put the value in quotes', () => replace({ file, start, end: start + whole.length }, written))
      report(field, `Ansible takes the \`#\` in ${field.label} for the start of a comment.`, {
        consequence: 'It drops the rest of the line.',
        fix: quoting,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A value with a `#` in it is quoted.',
  why: 'On a host line, and after a number in a `:vars` section, `#` starts a comment even with no space before it.',
  examples: [{ wrong: 'ansible_become_pass=1234#abc', right: 'ansible_become_pass="1234#abc"' }],
})
