import type { ReleaseRange } from '../../../../../formats/release.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import type { Target } from '../../../../../model/target.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { firstDefined } from '../../../load/filters.ts'
import { structureOf } from '../../../load/structure.ts'
import { NOT_FALSE, NOT_TRUE, TRUE } from '../../../scopes.ts'

/** Something that the playbooks deploy with a node selector. */
export interface Component {
  readonly name: string
  /** The variables that may hold its selector, strongest first. */
  readonly variables: readonly [string, ...string[]]
  /** The first variable is `key=value` text, not a dictionary. */
  readonly takesText?: true
  /** The role of the nodes that it runs on when no variable is set. */
  readonly role?: 'infra' | 'master' | 'compute'
  readonly isInstalled: (vars: Field, target: Target) => boolean
  /** Where the playbooks look for a matching node first, and stop without one. */
  readonly checkedIn?: ReleaseRange
  /** Where the selector passes through an expression before any use, which makes a dictionary of quoted text. */
  readonly convertedIn?: ReleaseRange
}

type Switches = Readonly<Record<string, (field: Field) => boolean>>

function installedBy(switches: Switches, releases: ReleaseRange = '3.1+'): Component['isInstalled'] {
  return (vars, target) =>
    Object.entries(switches).every(([name, holds]) => holds(vars.child(name))) && target.isRelease(releases)
}

/**
 * The logging role hands the selectors of these parts on to other roles, and so converts them in later releases too.
 */
const HANDED_ON: Readonly<Record<string, ReleaseRange>> = {
  es_ops: '3.5-3.10',
  kibana_ops: '3.5+',
  curator_ops: '3.5+',
}

/** The parts of a stack, which all name their selector alike and have no default. */
function stack(name: string, common: Switches, parts: Readonly<Record<string, Switches>>): Component[] {
  return Object.entries(parts).map(([part, switches]) => ({
    name: `the \`${part}\` pods of ${name}`,
    variables: [`openshift_${name}_${part}_nodeselector`],
    isInstalled: installedBy({ ...common, ...switches }, '3.5+'),
    checkedIn: '3.9+',
    convertedIn: HANDED_ON[part] ?? '3.5-3.8',
  }))
}

const INFRA_SELECTOR = 'openshift_hosted_infra_selector'

const OPS = { openshift_logging_use_ops: TRUE }
const HAWKULAR = { openshift_metrics_heapster_standalone: NOT_TRUE }
const CATALOG = { openshift_enable_service_catalog: NOT_FALSE }
const isMonitored = installedBy({ openshift_cluster_monitoring_operator_install: NOT_FALSE }, '3.11')
const isMonitoredOnRequest = installedBy({ openshift_monitoring_deploy: TRUE }, '3.10')

export const COMPONENTS: readonly Component[] = [
  {
    name: 'the router',
    variables: ['openshift_hosted_router_selector', 'openshift_router_selector', INFRA_SELECTOR],
    takesText: true,
    role: 'infra',
    isInstalled: installedBy({ openshift_hosted_manage_router: NOT_FALSE, openshift_hosted_routers: UNSET }),
  },
  {
    name: 'the registry',
    variables: ['openshift_hosted_registry_selector', 'openshift_registry_selector', INFRA_SELECTOR],
    takesText: true,
    role: 'infra',
    isInstalled: installedBy({ openshift_hosted_manage_registry: NOT_FALSE }),
  },
  {
    name: 'the pods of new projects',
    variables: ['osm_default_node_selector'],
    takesText: true,
    role: 'compute',
    isInstalled: () => true,
  },
  {
    name: 'the web console',
    variables: ['openshift_web_console_nodeselector'],
    role: 'master',
    isInstalled: installedBy({ openshift_web_console_install: NOT_FALSE }, '3.9+'),
  },
  {
    name: 'the cluster console',
    variables: ['openshift_console_nodeselector'],
    role: 'master',
    isInstalled: installedBy({ openshift_console_install: NOT_FALSE }, '3.11'),
  },
  {
    name: 'cluster monitoring',
    variables: ['openshift_cluster_monitoring_operator_node_selector', INFRA_SELECTOR],
    role: 'infra',
    isInstalled: (vars, target) => isMonitored(vars, target) || isMonitoredOnRequest(vars, target),
    checkedIn: '3.10+',
  },
  {
    name: 'Prometheus',
    variables: ['openshift_prometheus_node_selector', INFRA_SELECTOR],
    role: 'infra',
    isInstalled: installedBy({ openshift_hosted_prometheus_deploy: TRUE }, '3.9-3.10'),
    checkedIn: '3.9+',
  },
  {
    name: 'the template service broker',
    variables: ['template_service_broker_selector', INFRA_SELECTOR],
    role: 'infra',
    isInstalled: installedBy({ ...CATALOG, template_service_broker_install: NOT_FALSE }, '3.7.56-3.9'),
  },
  {
    name: 'the Ansible service broker',
    variables: ['ansible_service_broker_node_selector', INFRA_SELECTOR],
    role: 'infra',
    isInstalled: installedBy({ ...CATALOG, ansible_service_broker_install: NOT_FALSE }, '3.9+'),
  },
  ...stack(
    'logging',
    { openshift_logging_install_logging: TRUE },
    {
      es: {},
      kibana: {},
      curator: {},
      es_ops: OPS,
      kibana_ops: OPS,
      curator_ops: OPS,
      eventrouter: { openshift_logging_install_eventrouter: TRUE },
      mux: { openshift_logging_use_mux: TRUE },
    },
  ),
  ...stack(
    'metrics',
    { openshift_metrics_install_metrics: TRUE },
    {
      heapster: {},
      hawkular: HAWKULAR,
      cassandra: HAWKULAR,
      hawkular_agent: { openshift_metrics_install_hawkular_agent: TRUE },
    },
  ),
  {
    name: 'the schema job of metrics',
    variables: ['openshift_metrics_schema_job_nodeselector'],
    isInstalled: installedBy({ openshift_metrics_install_metrics: TRUE, ...HAWKULAR }, '3.11'),
  },
  ...stack('provisioners', { openshift_provisioners_efs: TRUE }, { efs: {} }),
]

/** A component's selector as its role gets it. */
export function selectorOf({ variables, convertedIn }: Component, vars: Field, target: Target): Field {
  const written = firstDefined(vars, ...variables)
  const converted = structureOf(written)
  return converted !== written && convertedIn && target.isRelease(convertedIn) ? converted : written
}

export function takesText(component: Component, selector: Field): boolean {
  return component.takesText ?? selector.step === INFRA_SELECTOR
}
