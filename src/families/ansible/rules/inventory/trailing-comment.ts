import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { isSecretName } from '../../../../secrets/names.ts'
import { replace } from '../../../../syntax/lines.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { keyOf } from '../../load/member.ts'
import { bareText } from './common/written.ts'

/** A `;` may be part of a command, and a `#` part of a password. */
const COMMENT = /(?:^|\s)#(?:\s|$)/
const LIKELY_COMMENT = /\s(?:#|;(?<=^\S{1,200}\s{1,201};))/

export default {
  id: 'inventory/trailing-comment',
  severity: 'warning',
  check(cluster, { report }) {
    for (const field of cluster.definitions.punctuated) {
      const text = bareText(field)
      if (!text) continue
      const at = text.search(COMMENT.test(text) || isSecretName(field.name) ? COMMENT : LIKELY_COMMENT)
      const isInsideLiteral = /^[[{]/.test(text) && !/[\]}]$/.test(text.slice(0, at).trimEnd())
      if (at < 0 || isInsideLiteral) continue
      const { file, start, end } = field.value
      const comment = { file, start: start + text.slice(0, at).trimEnd().length, end }
      const { start: lineStart } = file.lineAround(start)
      const above =
        file.text.slice(lineStart, keyOf(field.value).start) + file.slice(comment).trim() + file.lineBreakAt(end)
      report(field, `The comment after ${field.label} becomes part of its value.`, {
        consequence: 'The value then means something else.',
        fix: fix('Move the comment to its own line', () => [
          ...replace({ file, start: lineStart, end: lineStart }, above),
          ...replace(comment, ''),
        ]),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A comment in a `:vars` section stands on a line of its own.',
  why:
    'Ansible drops a `#` comment only after a Python literal, such as a number or quoted text. After anything else ' +
    'the comment becomes part of the value, so `true # for autoscaling` is not true.',
  examples: [
    {
      wrong: 'openshift_clock_enabled=true # the hosts have no time source',
      right: '# the hosts have no time source\nopenshift_clock_enabled=true',
    },
  ],
})
