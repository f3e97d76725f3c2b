import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEnterprise, isOrigin, NOT_FALSE, TRUE } from '../../scopes.ts'

const REGISTRY = 'ansible_service_broker_registry'

function isInstalled(vars: Field, target: Target): boolean {
  const switches = [vars.child('openshift_enable_service_catalog'), vars.child('ansible_service_broker_install')]
  return switches.every(TRUE) || (switches.every(NOT_FALSE) && target.isRelease('3.7+'))
}

/** The settings that a type of registry needs, and whether the deployment type has defaults for them. */
function needsOf(type: string | undefined, vars: Field, target: Target): { keys: string[]; hasDefaults: boolean } {
  if (type === 'rhcc') return { keys: ['url'], hasDefaults: !isOrigin(vars) }
  if (type !== 'dockerhub') return { keys: [], hasDefaults: true }
  return target.isRelease('3.7+')
    ? { keys: ['organization'], hasDefaults: !isEnterprise(vars) }
    : { keys: ['user', 'password', 'organization'], hasDefaults: false }
}

function defaultType(vars: Field): string | undefined {
  if (isEnterprise(vars)) return 'rhcc'
  return isOrigin(vars) ? 'dockerhub' : undefined
}

export default {
  id: 'component/service-broker',
  severity: 'error',
  releases: '3.6+',
  check({ vars }, { target, report }) {
    const type = vars.child(`${REGISTRY}_type`)
    const name = type.isAbsent ? defaultType(vars) : type.text
    const { keys, hasDefaults } = needsOf(name, vars, target)
    const missing = keys
      .map((key) => vars.child(`${REGISTRY}_${key}`))
      .filter(({ isUnset, isAbsent }) => isUnset && !(isAbsent && hasDefaults))
    if (!name || !missing.length || !isInstalled(vars, target)) return
    const place = [...missing, type].find(({ isWritten }) => isWritten) ?? vars.child('ansible_service_broker_install')
    const names = missing.map((field) => field.name)
    report(place, `The Ansible service broker's ${quote(name)} registry needs ${quoteAll(names, 'and')}.`, {
      consequence: 'The installer stops on this after the cluster is up.',
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "The Ansible service broker's registry has the settings that its type needs.",
  why:
    'The type `rhcc` needs a URL, and `dockerhub` an organization, and in 3.6 a login too. Only the usual type has ' +
    'defaults: `rhcc` for an enterprise install, and from 3.7 `dockerhub` for origin.',
  examples: [
    {
      wrong: `${REGISTRY}_type=rhcc`,
      right: `${REGISTRY}_type=rhcc\n${REGISTRY}_url=https://mirror.example.com`,
    },
  ],
})
