import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { set } from '../../../../syntax/change.ts'
import type { InstallCluster } from '../../load/cluster.ts'

export default {
  id: 'key/reprinted',
  severity: 'warning',
  yieldsTo: ['cluster/option', 'pools/choice'],
  check({ reprinted }, { report }) {
    for (const { field, becomes } of reprinted) {
      report(field, `${field.label} is ${field.shown}, which YAML reads as a ${typeof field.scalar}.`, {
        consequence: `The installer uses ${becomes.shown}.`,
        help: 'Quote it to keep it as written.',
        fix: field.text === undefined ? undefined : fix('Quote the value', set(field, field.text)),
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Text that YAML reads as a number or boolean must be quoted if that changes it.',
  why:
    'Where the installer wants text it takes a number or boolean and prints it again, without a word: `0123` becomes ' +
    '`83`, `1.10` becomes `1.1`, `yes` becomes `true`, and a disk name such as `0x5000c500a1b2c3d4` turns decimal.',
  symptom: 'Nothing in the log at first. A cluster named `01` gets machines whose names start with `1-`.',
  reports: ['https://github.com/openshift/installer/issues/1584'],
  examples: [{ wrong: 'metadata:\n  name: 01', right: "metadata:\n  name: '01'" }],
})
