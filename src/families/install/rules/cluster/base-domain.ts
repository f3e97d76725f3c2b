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

const WITHOUT_FINAL_DOT: Format = {
  expected: 'written without a final dot',
  test: (text) => !text.endsWith('.'),
  repair: (text) => text.slice(0, -1),
}

const CONSOLE_ROUTE = 'console-openshift-console.apps'

const checkLength: Check<InstallCluster> = ({ config }, { report }) => {
  const [name, domain] = [config.get('metadata.name'), config.child('baseDomain')]
  const clusterDomain = `${name.text}.${domain.text}`
  if (DOMAIN_NAME.test(`${CONSOLE_ROUTE}.${clusterDomain}`)) return
  if (!DNS_SUBDOMAIN.test(name.text ?? '') || !DOMAIN_NAME.test(domain.text ?? '')) return
  const isRefused = !DOMAIN_NAME.test(clusterDomain)
  const made = isRefused ? 'a domain' : 'a host name for the console'
  report(domain, `${domain.label} and the cluster name make ${made} of over ${LONGEST_NAME} characters.`, {
    severity: isRefused ? 'error' : 'warning',
    consequence: isRefused ? INSTALLER_STOPS : 'Its route will not be admitted.',
    related: { 'the cluster name': name },
  })
}

export default {
  id: 'cluster/base-domain',
  severity: 'error',
  check: allOf(
    table(wholeConfig, [
      { at: 'baseDomain', required: true, format: BASE_DOMAIN },
      {
        at: 'baseDomain',
        format: WITHOUT_FINAL_DOT,
        releases: '4.1-4.5',
        severity: 'warning',
        consequence: 'Before 4.6 the dot gets into URLs and certificates, which then do not match.',
      },
    ]),
    checkLength,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`baseDomain` must be a DNS name that leaves room for the cluster name.',
  why:
    'Every address of the cluster lies under `<name>.<baseDomain>`, which may have 253 characters at most, ' +
    'and so may the host name of each route. A final dot is dropped from 4.6.',
  reports: ['https://github.com/openshift/installer/pull/4146', 'https://github.com/openshift/installer/pull/4368'],
  examples: [{ wrong: 'baseDomain: .Example.com', right: 'baseDomain: example.com' }],
})
