import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { severityOfText } from './common/importance.ts'
import { continuationIn, rewriting } from './common/written.ts'

export default {
  id: 'inventory/multi-line-value',
  severity: 'warning',
  check(cluster, { report }) {
    for (const field of cluster.definitions.punctuated) {
      const continuation = continuationIn(field)
      if (!continuation) continue
      report(field, `The value of ${field.label} goes on over several lines.`, {
        consequence: 'Ansible reads only the first.',
        severity: severityOfText(field, cluster),
        fix: rewriting('Join the lines', { ...continuation, file: field.value.file }, () => continuation.joined),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A value in an INI inventory stays on one line.',
  why:
    'Ansible ends the value with its first line, even after a backslash or inside brackets. It takes each further ' +
    'line that has an `=` for a variable of its own.',
  examples: [
    {
      wrong: 'openshift_docker_options=--log-driver json-file \\\n  --log-opt max-size=1M',
      right: 'openshift_docker_options=--log-driver json-file --log-opt max-size=1M',
    },
  ],
})
