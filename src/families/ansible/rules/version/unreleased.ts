import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'
import { isEnterprise } from '../../scopes.ts'

const ENTERPRISE = 'openshift_deployment_type=openshift-enterprise'

export default {
  id: 'version/unreleased',
  severity: 'error',
  releases: '3.9',
  check: table<AnsibleCluster>(
    ({ vars }) => (isEnterprise(vars) ? [firstDefined(vars, 'openshift_version', 'openshift_release')] : []),
    [{ at: '', format: patternFormat(/^(?!v?3\.8)/, 'a release other than 3.8') }],
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'An enterprise install is not of 3.8.',
  why: 'Enterprise 3.8 exists only as a step in the upgrade from 3.7 to 3.9.',
  examples: [{ wrong: `${ENTERPRISE}\nopenshift_version=3.8.36`, right: `${ENTERPRISE}\nopenshift_version=3.9.41` }],
})
