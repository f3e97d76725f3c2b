import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'

const PREFIX = 'openshift_openstack'

/** The cluster's domain, which by default is its id before the public domain. */
function domainOf(vars: Field): string | undefined {
  const textOf = (name: string, fallback: string | undefined): string | undefined => {
    const { isAbsent, isUnset, text } = vars.child(`${PREFIX}_${name}`)
    if (isAbsent) return fallback
    return isUnset ? '' : text
  }
  const parts = [textOf('clusterid', 'openshift'), textOf('public_dns_domain', 'example.com')]
  return textOf('full_dns_domain', parts.includes(undefined) ? undefined : parts.filter(Boolean).join('.'))
}

export default {
  id: 'provisioning/dns-zone',
  severity: 'error',
  releases: '3.10+',
  check({ vars }, { report }) {
    const zone = vars.child(`${PREFIX}_nsupdate_zone`)
    // The playbooks read the zone as a pattern, so only a plain name is judged.
    if (!zone.text || !/^[\w.-]+$/.test(zone.text)) return
    const domain = domainOf(vars)
    if (!domain || `.${domain}`.endsWith(`.${zone.text}`)) return
    report(zone, `The cluster's domain ${quote(domain)} does not lie in the zone ${zone.shown}.`, {
      consequence: 'Provisioning stops on this.',
      help: `Name the domain or one of its parents, or change \`${PREFIX}_public_dns_domain\`.`,
      severity: vars.child(`${PREFIX}_public_dns_domain`).isAbsent ? 'warning' : 'error',
    })
  },
} satisfies Rule<AnsibleCluster>

const inZone = (zone: string): string => `${PREFIX}_public_dns_domain=example.com\n${PREFIX}_nsupdate_zone=${zone}`

export const page = (): Page => ({
  summary: "On OpenStack, the zone for DNS updates holds the cluster's domain.",
  why:
    'The playbooks add records under the cluster id and the public domain, and check the zone before they create ' +
    'anything. A public domain that is not written may come from the command line, so that only warns.',
  examples: [{ wrong: inZone('example.org'), right: inZone('example.com') }],
})
