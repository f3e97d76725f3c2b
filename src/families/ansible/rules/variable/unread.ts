import { isInRange, type ReleaseRange } from '../../../../formats/release.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quote } from '../../../../support/quote.ts'
import { retirementOf } from '../../facts/retired-variables.ts'
import { knownVariables } from '../../facts/variables.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isInstallerName } from '../../variable-names.ts'
import { hasOtherUse, mayBeRead } from './common/names.ts'
import { renaming, reportName, wayOut } from './common/reporting.ts'

/** Many inventories carry these along, and seldom lose anything by their being ignored. */
const HARMLESS = new Set([
  'openshift_ip',
  'openshift_release',
  'openshift_master_cluster_method',
  'openshift_override_hostname_check',
  'openshift_use_dnsmasq',
])

/** The table knows last builds only, and an earlier patch may still read what the release before it read. */
function mayLinger(range: ReleaseRange, { candidates }: Target): boolean {
  return candidates.list.some(
    ({ release: { major, minor, patch } }) => patch !== undefined && isInRange({ major, minor: minor - 1 }, range),
  )
}

export default {
  id: 'variable/unread',
  severity: 'warning',
  yieldsTo: ['variable/removed', 'variable/deprecated'],
  check(cluster, context) {
    const { target } = context
    for (const [name, fields] of cluster.definitions.byName) {
      if (mayBeRead(name, target) || !isInstallerName(name)) continue
      const [range, retirement] = [knownVariables().get(name), retirementOf(name)]
      if ((range === undefined && !retirement) || hasOtherUse(name, cluster, context)) continue
      const isSure = retirement || !range || !mayLinger(range, target)
      const severity = isSure && !HARMLESS.has(name) ? 'warning' : 'notice'
      const readers = range ? `Only OpenShift ${range} reads` : 'No release reads'
      reportName(fields, `${readers} ${quote(name)}.`, context, {
        consequence: 'It has no effect here.',
        help: retirement && wayOut(retirement),
        severity,
        fixOf: (field) => renaming(field, retirement?.renamedTo, target),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The release reads each of the openshift-ansible variables that are set.',
  why:
    'Ansible accepts any name, so a variable from an older or newer release is ignored without a word, and the ' +
    'default applies. The names come from the last build of each release. With no release stated, a variable is ' +
    'reported only if no candidate reads it; for a patch that may still read it, the finding is a notice. Variables ' +
    'that another variable refers to, or that `.shiftlint.yml` lists as your own, pass.',
  symptom: 'Nothing in the log: the cluster comes up with the default in place of your setting.',
  reports: ['https://github.com/openshift/openshift-ansible/pull/6550'],
  examples: [{ wrong: 'openshift_hosted_metrics_duration=7', right: 'openshift_metrics_duration=7' }],
})
