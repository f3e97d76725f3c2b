import type { Format } from '../../../../formats/format.ts'
import { DNS_SUBDOMAIN, DOMAIN_NAME, LONGEST_NAME } from '../../../../formats/name.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

const BASE_DOMAIN: Format = {
  ...DOMAIN_NAME,
  repair: (text) => DOMAIN_NAME.repair?.(text)?.replace(/^(?:https?:\/\/|\.)|\/$/g, ''),
}

const checkLength: Check<InstallCluster> = ({ config }, { report }) => {
  const [name, domain] = [config.get('metadata.name'), config.child('baseDomain')]
  const areValid = DNS_SUBDOMAIN.test(name.text ?? '') && DOMAIN_NAME.test(domain.text ?? '')
  if (!areValid || DOMAIN_NAME.test(`${name.text}.${domain.text}`)) return
  report(domain, `${domain.label} and the cluster name make a domain of over ${LONGEST_NAME} characters.`, {
    consequence: INSTALLER_STOPS,
    related: { 'the cluster name': name },
  })
}

export default {
  id: 'cluster/base-domain',
  severity: 'error',
  check: allOf(table(wholeConfig, [{ at: 'baseDomain', required: true, format: BASE_DOMAIN }]), checkLength),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`baseDomain` must be a DNS name that leaves room for the cluster name.',
  why: 'Every address of the cluster lies under `<name>.<baseDomain>`, which may have 253 characters at most.',
  examples: [{ wrong: 'baseDomain: .Example.com', right: 'baseDomain: example.com' }],
})
