import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table, within } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { roleLabel } from '../../node-labels.ts'
import { firstMaster, hostsIn } from '../../scopes.ts'
import { groupsWith } from './sample.ts'

const consequence = 'The node cannot read its configuration, and will not start.'

/** An edit that sets one argument. The editor reads text as YAML, so `"['80']"` is a list too. */
function setsArgument(edit: Field): boolean {
  const isYamlList = edit.child('value').text?.startsWith('[')
  return /^kubeletArguments\.[\w-]+$/.test(edit.child('key').text ?? '') && edit.child('action').isAbsent && !isYamlList
}

const withPods = (value: string): string =>
  groupsWith(
    `'labels': ['${roleLabel('compute')}'], 'edits': [{'key': 'kubeletArguments.max-pods', 'value': ${value}}]`,
  )

export default {
  id: 'node-groups/kubelet-argument',
  severity: 'error',
  check: allOf(
    table(within(firstMaster, 'openshift_node_groups.*.edits.*'), [
      { at: 'value', listOfText: true, when: setsArgument, releases: '3.10+', consequence },
      { at: 'value.*', listOfText: true, when: { key: 'kubeletArguments' }, releases: '3.10+', consequence },
    ]),
    table(hostsIn('nodes', 'new_nodes'), [
      { at: 'openshift_node_kubelet_args.*', listOfText: true, releases: '3.1-3.9', consequence },
    ]),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Each kubelet argument is a list of strings.',
  why:
    'The playbooks copy the value into `node-config.yaml` as it is: from the `edits` of a node group, or up to 3.9 ' +
    'from `openshift_node_kubelet_args`.',
  symptom:
    'The node service cannot read its configuration, and a task fails with `Unable to restart service origin-node`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/10774'],
  examples: [
    { wrong: withPods('80'), right: withPods(`['80']`) },
    {
      release: '3.9',
      wrong: `openshift_node_kubelet_args={'max-pods': [80]}`,
      right: `openshift_node_kubelet_args={'max-pods': ['80']}`,
    },
  ],
})
