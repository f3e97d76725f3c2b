import type { Page } from '../../../../model/page.ts'
import { namesIn } from '../../../../model/references.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table, within, type Scope } from '../../../../model/table/table.ts'
import { quote } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import { keysOf } from '../../dictionary-keys.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { everyHost, everyMaster, MISREAD } from '../../scopes.ts'

const ALLOWED = 'openshift_master_image_policy_allowed_registries_for_import'
const POLICY = 'openshift_master_image_policy_config'
const REGISTRIES_IN_USE = [
  'openshift_docker_insecure_registries',
  'openshift_logging_image_prefix',
  'openshift_metrics_image_prefix',
  'openshift_service_catalog_image_prefix',
]

/** Plain enough to turn from Python's `fnmatch` form into a pattern that is quick to match. */
const HOST_PATTERN = /^(?=.{1,253}$)[\w.:?-]*(?:\*[\w.:?-]*){0,3}$/

function hostMatcherOf(pattern: string): RegExp {
  const host = pattern.replace(/(?<=.):[^:]*$/, '')
  return new RegExp(`^${host.replaceAll('.', '\\.').replaceAll('?', '.').replaceAll('*', '.*')}$`)
}

/** The policy counts only where the plain list is not set. */
const policies: Scope<AnsibleCluster> = (cluster, target) =>
  everyMaster(cluster, target).flatMap((vars) => (vars.child(ALLOWED).isAbsent ? structureOf(vars.child(POLICY)) : []))

function allowedIn(vars: Field): { list: Field; patterns: string[] | undefined } {
  const plain = vars.child(ALLOWED)
  const list = plain.isAbsent ? structureOf(vars.child(POLICY)).child('allowedRegistriesForImport') : plain
  return { list, patterns: list.value?.kind === 'list' ? namesIn(list, plain.isAbsent ? 'domainName' : '') : undefined }
}

function registriesIn(vars: Field): { variable: Field; registry: Field }[] {
  return REGISTRIES_IN_USE.flatMap((name) => {
    const variable = vars.child(name)
    const registries = variable.value?.kind === 'list' ? variable.children : [variable]
    return registries.map((registry) => ({ variable, registry }))
  })
}

const checkRegistriesInUse: Check<AnsibleCluster> = (cluster, { target, report }) => {
  for (const vars of everyHost(cluster, target)) {
    const { list, patterns } = allowedIn(vars)
    if (!patterns?.every((pattern) => HOST_PATTERN.test(pattern))) continue
    const allowed = patterns.map(hostMatcherOf)
    for (const { variable, registry } of registriesIn(vars)) {
      const host = /^(?:\w+:\/\/)?([^:/]{1,253})/.exec(registry.text ?? '')?.[1]?.toLowerCase()
      if (!host || allowed.some((matcher) => matcher.test(host))) continue
      report(registry, `${quote(host)} in ${variable.label} matches nothing in ${list.label}.`, {
        consequence: INSTALLER_STOPS,
        related: { 'the allowed registries': list },
      })
    }
  }
}

const INSECURE = 'openshift_docker_insecure_registries=mirror.example.com:5000'

export default {
  id: 'master/import-registries',
  severity: 'error',
  releases: '3.11',
  yieldsTo: [...MISREAD, 'deployment/json-text'],
  check: allOf(
    table(everyMaster, [{ at: ALLOWED, is: 'list' }]),
    table(policies, [
      { at: ['', 'allowedRegistriesForImport.*'], is: 'dictionary' },
      { at: 'allowedRegistriesForImport', is: 'list' },
    ]),
    keysOf(within(policies, 'allowedRegistriesForImport.*'), {
      what: 'This allowed registry',
      required: ['domainName'],
    }),
    checkRegistriesInUse,
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The registries allowed for import are well formed, and cover those that the install uses.',
  why: 'Once a list is set, the playbooks match the hosts of the insecure registries and image prefixes against it.',
  examples: [
    { wrong: `${ALLOWED}=['docker.io']\n${INSECURE}`, right: `${ALLOWED}=['docker.io', '*.example.com']\n${INSECURE}` },
  ],
})
