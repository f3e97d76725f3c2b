import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { not } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { whereOn } from '../../scopes.ts'

export default {
  id: 'component/problem-detector',
  severity: 'error',
  releases: '3.10+',
  check: table(whereOn('openshift_node_problem_detector_install'), [
    {
      at: 'openshift_node_problem_detector_image_pull_policy',
      when: (vars) => not('absent')(vars.child('openshift_node_problem_detector_state')),
      oneOf: ['Always', 'Never', 'IfNotPresent'],
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "The node problem detector's pull policy is one that Kubernetes knows.",
  why: 'The role checks it, case included, when the rest of the cluster is already installed.',
  examples: [
    {
      wrong: `
        openshift_node_problem_detector_install=true
        openshift_node_problem_detector_image_pull_policy=always`,
      right: `
        openshift_node_problem_detector_install=true
        openshift_node_problem_detector_image_pull_policy=Always`,
    },
  ],
})
