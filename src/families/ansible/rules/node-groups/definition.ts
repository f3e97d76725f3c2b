import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table, within } from '../../../../model/table/table.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import { keysOf } from '../../dictionary-keys.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { roleLabel } from '../../node-labels.ts'
import { firstMaster, MISREAD } from '../../scopes.ts'
import { groupsWith } from './sample.ts'

const GROUPS = 'openshift_node_groups'

export default {
  id: 'node-groups/definition',
  severity: 'error',
  releases: '3.10+',
  yieldsTo: MISREAD,
  check: allOf(
    table(firstMaster, [
      {
        at: GROUPS,
        required: true,
        when: (vars) => vars.child(GROUPS).isPresent,
        consequence: INSTALLER_STOPS,
        help: 'Leave it out for the defaults.',
      },
      { at: [GROUPS, `${GROUPS}.*.edits`], is: 'list' },
      { at: `${GROUPS}.*`, is: 'dictionary', when: (vars) => vars.child(GROUPS).value?.kind === 'list' },
      { at: `${GROUPS}.*.name`, unique: true },
      { at: `${GROUPS}.*.labels`, listOfText: true },
    ]),
    table(within(firstMaster, `${GROUPS}.*`), [
      { at: 'labels', required: true, when: (group) => group.child('labels').value?.kind === 'scalar' },
    ]),
    keysOf(within(firstMaster, `${GROUPS}.*`), { what: 'This node group', required: ['name', 'labels'] }),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_node_groups` is a list of groups, each with its own `name` and a list of `labels`.',
  why:
    'The playbooks check the list before they install anything. In an INI file, one missing bracket or quote leaves ' +
    'it as text.',
  examples: [
    {
      wrong: groupsWith(`'labels': '${roleLabel('compute')}'`),
      right: groupsWith(`'labels': ['${roleLabel('compute')}']`),
    },
  ],
})
