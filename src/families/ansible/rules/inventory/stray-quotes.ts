import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { isSecretName } from '../../../../secrets/names.ts'
import { set } from '../../../../syntax/change.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { bareText, writtenText } from './common/written.ts'

const CURLY = /^(?:[“‘”’]([^"'“”‘’]*)["'“”‘’]|["']([^"'“”‘’]*)[”’])$/
const UNMATCHED = /^(?:["']([^"']+)["']?|([^"']+)["'])$/

export default {
  id: 'inventory/stray-quotes',
  severity: 'warning',
  check({ definitions }, { report }) {
    for (const field of definitions) {
      const { scalar: text } = field
      if (typeof text !== 'string' || !/^["'“”‘’]|["'”’]$/.test(text) || writtenText(field) !== text) continue
      const match = CURLY.exec(text) ?? (bareText(field) && !isSecretName(field.name) ? UNMATCHED.exec(text) : null)
      const inner = match?.[1] ?? match?.[2]
      if (inner === undefined) continue
      report(field, `The quotes of ${field.label} are curly or do not match.`, {
        consequence: 'They become part of its value.',
        fix: fix('Correct the quotes', set(field, inner)),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The quotes around a value are straight, and match.',
  why: 'Curly quotes from a document or web page, and a quote without its partner, become part of the value.',
  examples: [
    {
      wrong: 'openshift_master_default_subdomain=“apps.example.com”',
      right: 'openshift_master_default_subdomain=apps.example.com',
    },
    {
      wrong: 'openshift_master_default_subdomain="apps.example.com',
      right: 'openshift_master_default_subdomain="apps.example.com"',
    },
  ],
})
