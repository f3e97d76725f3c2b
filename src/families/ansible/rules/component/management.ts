import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEmptyGroup } from '../../load/groups.ts'
import { isEnterprise, NOT_TRUE, whereOn } from '../../scopes.ts'

const INSTALL = 'openshift_management_install_management'
const TEMPLATE = 'openshift_management_app_template'
const CLASS = 'openshift_management_storage_class'
const CLOUD = 'openshift_cloudprovider_kind'
const EXTERNAL_DATABASE = ['miq-template-ext-db', 'cfme-template-ext-db']

function usesLocalNfs(vars: Field): boolean {
  return vars.child(CLASS).isAbsent || vars.child(CLASS).text === 'nfs'
}

export default {
  id: 'component/management',
  severity: 'error',
  releases: '3.7+',
  check: table(whereOn(INSTALL), [
    { at: TEMPLATE, oneOf: ['miq-template', 'cfme-template', ...EXTERNAL_DATABASE] },
    { at: CLASS, oneOf: ['nfs', 'nfs_external', 'preconfigured', 'cloudprovider'] },
    { at: CLASS, when: { [CLASS]: 'nfs_external' }, needs: 'openshift_management_storage_nfs_external_hostname' },
    { at: CLASS, when: { [CLASS]: 'cloudprovider' }, needsDefined: CLOUD },
    { at: CLOUD, when: { [CLASS]: 'cloudprovider' }, oneOfByRelease: { '3.7+': ['aws', 'gce'], '3.10+': ['azure'] } },
    {
      at: INSTALL,
      when: (vars, cluster) => usesLocalNfs(vars) && isEmptyGroup(cluster.group('nfs')),
      needs: 'openshift_management_storage_nfs_local_hostname',
      consequence: 'Its storage class is `nfs` and `[nfs]` has no host, so the installer stops.',
      help: `You can also change \`${CLASS}\`.`,
    },
    {
      at: TEMPLATE,
      when: { [TEMPLATE]: EXTERNAL_DATABASE },
      needsDefined: ['USER', 'PASSWORD', 'IP', 'PORT', 'NAME'].map(
        (key) => `openshift_management_template_parameters.DATABASE_${key}`,
      ),
      // A slip in 3.11 turns the check off.
      refusedIn: '3.7-3.10',
      consequence: 'The application cannot reach its database without them.',
    },
    {
      at: INSTALL,
      when: (vars) => isEnterprise(vars) && NOT_TRUE(vars.child('openshift_management_install_beta')),
      forbidden: true,
      releases: '3.7-3.8',
      consequence: 'CloudForms is a beta here, and the installer stops.',
      help: 'Accept it with `openshift_management_install_beta=true`.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'CloudForms or ManageIQ has a known template, and the storage and database that it needs.',
  why:
    'The default storage class is `nfs`, so switching the component on is not enough without an NFS server. In 3.7 ' +
    'and 3.8 the enterprise version is a beta that has to be accepted.',
  examples: [{ wrong: `${INSTALL}=true`, right: `${INSTALL}=true\n${CLASS}=preconfigured` }],
})
