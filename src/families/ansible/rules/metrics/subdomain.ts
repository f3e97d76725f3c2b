import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'
import { TRUE } from '../../scopes.ts'

export default {
  id: 'metrics/subdomain',
  severity: 'error',
  releases: '3.1-3.10',
  check(cluster, { target, report }) {
    for (const vars of cluster.varsOf('masters')) {
      const deploy = vars.child('openshift_hosted_metrics_deploy')
      const subdomain = firstDefined(vars, 'openshift_master_default_subdomain', 'osm_default_subdomain')
      if (!TRUE(deploy) || !subdomain.isUnset) continue
      if (subdomain.scalar !== '' && target.isRelease('3.7+')) continue
      report(deploy, `${deploy.label} needs ${subdomain.label} to be set too.`, {
        consequence: INSTALLER_STOPS,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Up to 3.10, metrics are deployed only with a default subdomain.',
  why:
    'The installer builds the address of the metrics service from it. From 3.7 it has a default, so only a blank one ' +
    'is refused.',
  examples: [
    {
      release: '3.6',
      wrong: `
        openshift_hosted_metrics_deploy=true
        openshift_master_default_subdomain=`,
      right: `
        openshift_hosted_metrics_deploy=true
        openshift_master_default_subdomain=apps.example.com`,
    },
  ],
})
