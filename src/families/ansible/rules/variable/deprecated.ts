import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { retirementOf } from '../../facts/retired-variables.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { renaming, wayOut } from './common/reporting.ts'

export default {
  id: 'variable/deprecated',
  severity: 'warning',
  releases: '3.7+',
  yieldsTo: ['variable/removed'],
  check(cluster, { target, report }) {
    for (const [name, fields] of cluster.definitions.byName) {
      const retirement = retirementOf(name)
      if (!retirement?.deprecatedIn || !target.isRelease(retirement.deprecatedIn)) continue
      const { renamedTo, refusedIn } = retirement
      const consequence = refusedIn && `It is refused in OpenShift ${refusedIn}.`
      for (const field of fields) {
        const fix = renaming(field, renamedTo, target)
        report(field, `${quote(name)} is deprecated.`, { consequence, help: wayOut(retirement), onKey: true, fix })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'No variable is deprecated in the release.',
  why: `The install goes on, but some of these names already have no effect, and 3.11 refuses most of them. The largest
    family is \`openshift_hosted_logging_*\` and \`openshift_hosted_metrics_*\`, renamed in 3.7.`,
  examples: [
    { release: '3.9', wrong: 'openshift_hosted_metrics_deploy=true', right: 'openshift_metrics_install_metrics=true' },
  ],
})
