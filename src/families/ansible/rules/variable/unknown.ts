import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isStranger } from './common/names.ts'
import { reportName } from './common/reporting.ts'

/** The prefixes of the installer's switches and main roles, which a team has no reason to use for its own variables. */
const ROLES = 'master|node|hosted|logging|metrics|docker|storage_glusterfs|web_console|cluster_monitoring_operator'
const ROLE_PREFIX = new RegExp(`^(?:openshift_(?:use|enable|disable|${ROLES})|osm|os_sdn|oreg)_`)

export default {
  id: 'variable/unknown',
  severity: 'warning',
  yieldsTo: ['variable/misspelt'],
  check(cluster, context) {
    for (const [name, fields] of cluster.definitions.byName) {
      if (!ROLE_PREFIX.test(name) || !isStranger(name, cluster, context)) continue
      reportName(fields, `No release reads ${quote(name)}.`, context, {
        consequence: 'It has no effect unless your own playbooks use it.',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A variable that is named like those of the installer's roles exists in some release.",
  why: `An invented name such as \`openshift_master_max_pods\` is ignored without a word. If your own playbooks read it,
    list it as your own in \`.shiftlint.yml\`. Other names that start with \`openshift_\` are taken to be yours.`,
  examples: [
    { wrong: 'openshift_master_token_lifetime=3600', right: 'openshift_master_access_token_max_seconds=3600' },
  ],
})
