import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { LIMITS } from '../../../../support/limits.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { References } from '../../load/references.ts'

export default {
  id: 'inventory/endless-reference',
  severity: 'warning',
  check({ groupVars, vars }, { report }) {
    const written = new Map(groupVars.flatMap((layer) => layer.vars.children).map((field) => [field.name, field]))
    const references = new References((name) => written.get(name)?.value)
    for (const name of written.keys()) references.valueOf(name)
    for (const [name, obstacle] of references.obstacles) {
      const field = written.get(name) ?? vars.child(name)
      if (obstacle === 'limit') {
        const limit = `${LIMITS.referenceDepth} steps or ${LIMITS.referencedCharacters.toLocaleString('en')} characters`
        return report(field, `The references to ${field.label} go past the limit of ${limit}.`, { severity: 'error' })
      }
      report(field, `${field.label} is built from itself.`, { consequence: 'Ansible stops when it is used.' })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A variable is not built from itself.',
  why:
    'Ansible works a template out when the variable is used, so it cannot add to an earlier value of the same name. ' +
    'It stops with a recursive loop.',
  symptom: 'The first task that uses the variable fails with `recursive loop detected in template string`.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/565',
    'https://github.com/openshift/openshift-ansible/pull/563',
  ],
  examples: [
    { wrong: 'openshift_no_proxy={{ openshift_no_proxy }},.example.com', right: 'openshift_no_proxy=.example.com' },
  ],
})
