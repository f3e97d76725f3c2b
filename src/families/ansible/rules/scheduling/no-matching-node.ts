import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Context, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { listInWords, quote } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { defaultInfraLabel, labelsInMap, labelsInText, roleLabel, type Labels } from '../../node-labels.ts'
import { NOT_FALSE } from '../../scopes.ts'
import { COMPONENTS, selectorOf, takesText, type Component } from './common/components.ts'
import { lacksNodeFor } from './common/placement.ts'

const ADVICE = 'Label a node, or change the selector.'

interface Selection {
  readonly at: Field
  readonly labels: Labels
  readonly isDefault: boolean
  readonly components: [Component, ...Component[]]
}

function defaultLabels({ role }: Component, target: Target): Labels | undefined {
  if (role === 'infra') return [defaultInfraLabel(target)]
  return role && target.isRelease('3.9+') ? [roleLabel(role)] : undefined
}

function labelsOf(component: Component, selector: Field, target: Target): Labels | undefined {
  if (selector.isAbsent) return defaultLabels(component, target)
  return takesText(component, selector) ? labelsInText(selector.text) : labelsInMap(selector)
}

/** Components that share a selector share a finding. */
function selectionsOf(cluster: AnsibleCluster, target: Target): Iterable<Selection> {
  const selections = new Map<unknown, Selection>()
  for (const component of COMPONENTS.filter(({ isInstalled }) => isInstalled(cluster.vars, target))) {
    const selector = selectorOf(component, cluster.vars, target)
    const labels = labelsOf(component, selector, target)
    if (!labels?.length) continue
    const master = component.role === 'master' ? cluster.group('masters').hosts[0] : undefined
    const at = selector.isAbsent ? (master ?? cluster.group('nodes')).at : selector
    const key = selector.value ?? component.role
    const shared = selections.get(key)
    if (shared) shared.components.push(component)
    else selections.set(key, { at, labels, isDefault: selector.isAbsent, components: [component] })
  }
  return selections.values()
}

/** `openshift_hosted_routers` replaces the one router with several, each with its own selector. */
const checkRouters: Check<AnsibleCluster> = (cluster, { target, report }) => {
  if (!NOT_FALSE(cluster.vars.child('openshift_hosted_manage_router'))) return
  for (const selector of structureOf(cluster.vars.child('openshift_hosted_routers')).all('*.selector')) {
    const labels = labelsInText(selector.text)
    if (!labels || !lacksNodeFor(labels, cluster, target)) continue
    report(selector, `No schedulable node has ${selector.shown}.`, {
      consequence: 'Nothing can run this router.',
      help: ADVICE,
    })
  }
}

function reportUnmatched(
  { at, labels, isDefault, components }: Selection,
  areNodesKnown: boolean,
  { target, report }: Context,
): void {
  const stopsAt = components.find(({ checkedIn }) => checkedIn && target.isRelease(checkedIn))
  const names = components.map(({ name }) => name)
  const selector = quote(labels.join())
  const [variable] = (stopsAt ?? components[0]).variables
  const origin = isDefault ? `the default of ${quote(variable)}` : `which ${at.label} asks for`
  report(at, `No schedulable node has ${selector}, ${origin}.`, {
    consequence: stopsAt ? `The installer stops at ${stopsAt.name}.` : `Nothing can run ${listInWords(names, 'or')}.`,
    help: target.isRelease('3.9+') ? ADVICE : `${ADVICE} A master counts only with \`openshift_schedulable=true\`.`,
    severity: stopsAt && areNodesKnown ? 'error' : undefined,
    subject: selector,
  })
}

const checkComponents: Check<AnsibleCluster> = (cluster, context) => {
  for (const selection of selectionsOf(cluster, context.target)) {
    if (lacksNodeFor(selection.labels, cluster, context.target))
      reportUnmatched(selection, cluster.group('nodes').isComplete, context)
  }
}

const nodes = (first: string, second: string): string => `
  [nodes]
  master1.example.com ${first}
  node.example.com ${second}`

const REGION_INFRA = `openshift_node_labels="{'region': 'infra'}"`
const REGION_PRIMARY = `openshift_node_labels="{'region': 'primary'}"`
const COMPUTE = 'openshift_node_group_name=node-config-compute'

export default {
  id: 'scheduling/no-matching-node',
  severity: 'warning',
  yieldsTo: ['groups/master-not-node'],
  check: allOf(checkRouters, checkComponents),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The node selector of each component matches a schedulable node.',
  why:
    'The router, the registry and monitoring default to infra nodes: `region=infra` up to 3.9, and the infra role ' +
    'from 3.10. From 3.9 the consoles default to masters, and new projects to compute nodes. Before 3.9 masters are ' +
    'unschedulable by default. It is an error for the components whose nodes the playbooks look for: logging, ' +
    'metrics and monitoring.',
  symptom:
    'The pods of the router or registry stay `Pending`. For logging, metrics and monitoring the install stops with ' +
    '`No schedulable nodes found matching node selector`.',
  reports: [
    'https://github.com/openshift/origin/issues/16265',
    'https://github.com/openshift/openshift-ansible/issues/2871',
  ],
  examples: [
    {
      wrong: nodes('openshift_node_group_name=node-config-master', COMPUTE),
      right: nodes('openshift_node_group_name=node-config-master-infra', COMPUTE),
    },
    {
      release: '3.6',
      wrong: nodes(REGION_INFRA, REGION_PRIMARY),
      right: nodes(`${REGION_INFRA} openshift_schedulable=true`, REGION_PRIMARY),
    },
  ],
})
