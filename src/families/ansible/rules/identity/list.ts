import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { everyMaster, MISREAD } from '../../scopes.ts'
import { HTPASSWD, inventoryProviders, PROVIDERS } from './common/providers.ts'

export default {
  id: 'identity/list',
  severity: 'error',
  yieldsTo: MISREAD,
  check: allOf(
    table(everyMaster, [
      { at: PROVIDERS, is: 'list', when: (vars) => structureOf(vars.child(PROVIDERS)).value?.kind !== 'list' },
      { at: PROVIDERS, is: 'list', releases: '3.10+' },
    ]),
    table(inventoryProviders, [{ at: '', is: 'dictionary' }]),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: `\`${PROVIDERS}\` is a list of dictionaries.`,
  why:
    'An INI value that is no Python literal stays text. Up to 3.9 the playbooks still convert text that looks like a ' +
    'list: JSON with its lower-case `true`, or a list in quotes.',
  symptom: "A task fails with `object has no attribute 'kind'` or `expects to filter on a list of identity providers`.",
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/10389',
    'https://github.com/openshift/openshift-ansible/issues/2513',
    'https://github.com/openshift/openshift-ansible/issues/9756',
  ],
  examples: [
    {
      wrong: `${PROVIDERS}={'name': 'local', 'kind': '${HTPASSWD}'}`,
      right: `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}'}]`,
    },
  ],
})
