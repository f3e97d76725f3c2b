import { DNS_SUBDOMAIN } from '../../../../formats/name.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, MISREAD } from '../../scopes.ts'

const DEMAND = {
  format: {
    ...DNS_SUBDOMAIN,
    repair: (text: string) => text.toLowerCase().replace(/^(?:https?:\/\/)?\*?\.?|[./]$/g, ''),
  },
  consequence: MASTER_FAILS,
}

export default {
  id: 'master/subdomain',
  severity: 'error',
  yieldsTo: MISREAD,
  check: allOf<AnsibleCluster>(
    table(everyMaster, [
      { at: 'openshift_master_default_subdomain', ...DEMAND },
      { at: 'osm_default_subdomain', releases: '3.1-3.10', ...DEMAND },
    ]),
    table(({ masterConfigs }) => masterConfigs, [{ at: 'routingConfig.subdomain', ...DEMAND }]),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The default subdomain of routes is a lower-case DNS name.',
  why: 'The playbooks pass the value on unchecked, and the master refuses it. The `*.` belongs only in the DNS record.',
  symptom: 'The master does not start, and logs that the routing subdomain in its config is invalid.',
  reports: ['https://github.com/rhtconsulting/rhc-ose/pull/56'],
  examples: [
    {
      wrong: 'openshift_master_default_subdomain=*.apps.example.com',
      right: 'openshift_master_default_subdomain=apps.example.com',
    },
  ],
})
