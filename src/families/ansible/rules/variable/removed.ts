import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { lazy } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import { retirementOf } from '../../facts/retired-variables.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { renaming, wayOut } from './common/reporting.ts'

export default {
  id: 'variable/removed',
  severity: 'error',
  releases: '3.9+',
  check(cluster, { target, report }) {
    const hostNames = lazy(() => new Set(cluster.hosts.map((host) => host.name)))
    for (const [name, fields] of cluster.definitions.byName) {
      const retirement = retirementOf(name)
      if (!retirement?.refusedIn || !target.isRelease(retirement.refusedIn)) continue
      const isSeen = [cluster, ...cluster.hosts].some(({ vars }) => vars.child(name).value)

      for (const field of fields) {
        const repeatsName = name === 'openshift_hostname' && hostNames().has(field.text ?? '')
        const repair =
          retirement.isNeedless || repeatsName ? removalOf(field) : renaming(field, retirement.renamedTo, target)
        report(field, `${quote(name)} has been removed.`, {
          consequence: 'The installer stops on a host that has it.',
          help: wayOut(retirement),
          onKey: true,
          fix: repair,
          offers: [removalOf(field)],
          severity: isSeen ? 'error' : 'warning',
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'No host has a variable that the release has removed.',
  why: `From 3.9 openshift-ansible stops on certain old names, even where the value is false or blank. The list differs
    between 3.10 and 3.11, and grew in patch releases. A variable that reaches none of the cluster's hosts only warns.`,
  examples: [
    { wrong: 'openshift_hosted_logging_elasticsearch_instance_ram=8G', right: 'openshift_logging_es_memory_limit=8G' },
    {
      wrong: 'openshift_hosted_metrics_public_url=https://metrics.apps.example.com/hawkular/metrics',
      right: 'openshift_metrics_hawkular_hostname=metrics.apps.example.com',
    },
    {
      wrong: `
        [lb]
        lb.example.com openshift_hostname=lb.example.com`,
      right: `
        [lb]
        lb.example.com`,
    },
    {
      release: '3.10',
      wrong: 'openshift_web_console_prefix=mirror.example.com/openshift/origin-',
      right: 'openshift_web_console_image=mirror.example.com/openshift/origin-web-console:v3.10',
    },
  ],
})
