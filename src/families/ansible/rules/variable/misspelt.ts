import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { meantBy } from './common/names.ts'
import { renaming } from './common/reporting.ts'

const MOST_NAMES_LISTED = 3

export default {
  id: 'variable/misspelt',
  severity: 'warning',
  yieldsTo: ['provisioning/elb-certificate'],
  check(cluster, context) {
    for (const [name, fields] of cluster.definitions.byName) {
      const meant = meantBy(name, cluster, context)
      if (!meant.length || meant.length > MOST_NAMES_LISTED) continue

      for (const field of fields) {
        const fix = meant.length === 1 ? renaming(field, meant[0], context.target) : undefined
        context.report(field, `No release reads ${quote(name)}.`, {
          consequence: 'It has no effect.',
          help: `It is close to ${quoteAll(meant, 'and')}.`,
          onKey: true,
          fix,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "No variable's name is a near miss of one that openshift-ansible reads.",
  why:
    'Ansible accepts any name, so the misspelt one does nothing and the default applies. A near miss has a wrong ' +
    'letter, letters or words out of order, a word cut short or left out, or the prefix of another family. Variables ' +
    'that another variable refers to, or that `.shiftlint.yml` lists as your own, pass.',
  symptom: 'Nothing in the log: the cluster comes up with the default in place of your setting.',
  reports: ['https://github.com/openshift/openshift-docs/issues/12442'],
  examples: [
    { wrong: 'openshift_disable_checks=disk_availability', right: 'openshift_disable_check=disk_availability' },
    { wrong: 'openshift_portal_network=172.31.0.0/16', right: 'openshift_portal_net=172.31.0.0/16' },
    { wrong: 'openshift_sdn_network_plugin_name=cni', right: 'os_sdn_network_plugin_name=cni' },
  ],
})
