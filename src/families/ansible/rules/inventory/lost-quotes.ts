import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { formatWord } from '../../../../syntax/ini/shell.ts'
import { isBracketedLiteral } from '../../../../syntax/python/repair.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { severityOfText } from './common/importance.ts'
import { isOnHostLine, rewriting, writtenText } from './common/written.ts'

export default {
  id: 'inventory/lost-quotes',
  severity: 'warning',
  check(cluster, { report }) {
    for (const field of cluster.definitions.punctuated) {
      if (typeof field.scalar !== 'string' || !/^[[{]/.test(field.scalar) || !isOnHostLine(field)) continue
      const meant = writtenText(field).replace(/^(["'])(.*)\1$/, '$2')
      if (!isBracketedLiteral(meant)) continue
      report(field, `The host line loses the quotes inside ${field.label}.`, {
        consequence: `Ansible reads it as the text ${field.shown}.`,
        severity: severityOfText(field, cluster),
        fix: rewriting('Put the value in the other kind of quotes', field.value, () => formatWord(meant)),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A list or dictionary on a host line stands in quotes of another kind than those inside it.',
  why:
    "A host line is split like a shell command, which removes one layer of quotes. `{'zone':'a'}` becomes the text " +
    '`{zone:a}`.',
  examples: [
    {
      release: '3.9',
      wrong: `[nodes]\nmaster1.example.com openshift_node_labels={'region':'infra'}`,
      right: `[nodes]\nmaster1.example.com openshift_node_labels="{'region':'infra'}"`,
    },
  ],
})
