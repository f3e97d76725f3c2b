import { parseAddress, parseCidr } from '../../../formats/address.ts'
import { intendedEntries, isDomainEntry } from '../../../formats/no-proxy.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { fix, type Fix, type Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { set } from '../../../syntax/change.ts'
import type { Field } from '../../../syntax/field.ts'
import { byFamily } from '../interim.ts'

const ALLOWED = 'List names, `.domain` suffixes, addresses and CIDRs, with only commas between them.'

function isAccepted(entry: string, target: Target): boolean {
  // An IPv4 address passes as a domain name.
  if (isDomainEntry(entry) || parseCidr(entry)) return true
  return parseAddress(entry) !== undefined && target.isRelease('4.13+')
}

function tidying(list: Field): Fix | undefined {
  const tidy = intendedEntries(list.text ?? '').join(',')
  return tidy && tidy !== list.text ? fix('Rewrite the list', set(list, tidy)) : undefined
}

export default {
  id: 'proxy/no-proxy-entry',
  severity: 'error',
  check: byFamily({
    install({ config }, { report, target }) {
      const list = config.get('proxy.noProxy')
      if (list.text === '*' && target.isRelease('4.6+')) return
      // Beside a template, an entry may only look empty.
      const entries = list.split(',').filter((entry) => entry.isPresent && (list.isPresent || entry.text?.trim()))
      const refused = entries.find((entry) => !isAccepted(entry.text?.trim() ?? '', target))
      if (refused) {
        const fault = refused.isSet ? `the entry ${refused.shown}` : 'an empty entry'
        report(refused, `The installer refuses ${fault} in \`noProxy\`. ${ALLOWED}`, { fix: tidying(list) })
      } else if (list.text?.includes(' ')) {
        report(list, `\`noProxy\` holds a space, which stops the install. ${ALLOWED}`, { fix: tidying(list) })
      } else if (list.text?.includes('\n')) {
        const message = `\`noProxy\` holds a line break, which the installer copies into the nodes' settings. ${ALLOWED}`
        report(list, message, { fix: tidying(list), severity: 'warning' })
      }
    },
    ansible({ definitions, sysconfigs }, { report }) {
      const written = [...definitions, ...sysconfigs.flatMap((sysconfig) => sysconfig.children)]
      const lists = written.filter(({ name }) => /^(?:openshift_(?:\w+_)?)?no_proxy$/i.test(name))
      for (const list of lists.flatMap((each) => [each, ...each.children])) {
        const entry = list.split(',').find(({ text }) => text !== '*' && /[*;]/.test(text ?? ''))
        const details = { fix: tidying(list), severity: 'warning' } as const
        if (entry) {
          report(
            entry,
            `${entry.shown} in ${list.label} matches no host, so those calls still go to the proxy. ${ALLOWED}`,
            details,
          )
        } else if (list.name === 'openshift_no_proxy' && list.text?.includes(', ')) {
          report(
            list,
            `${list.label} holds a space, at which a shell that reads it cuts the list short. ${ALLOWED}`,
            details,
          )
        }
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A no-proxy list holds names, `.domain` suffixes, addresses and CIDRs, separated by commas alone.',
  why: 'The 4.x installer refuses other entries, and from 4.7 spaces, which broke earlier installs late. It takes a lone `*` from 4.6 and an IPv6 address from 4.13. In 3.x nothing checks the list, and `*.domain` matches no host.',
  symptom: 'Before 4.7, the machine config operator cannot find the rendered config that the masters booted with.',
  reports: [
    'https://github.com/openshift/installer/pull/4632',
    'https://github.com/openshift/openshift-docs/pull/1864',
  ],
  examples: [
    {
      wrong: `
        proxy:
          httpProxy: http://proxy.example.com:3128
          noProxy: 192.168.0.0/16, *.example.com`,
      right: `
        proxy:
          httpProxy: http://proxy.example.com:3128
          noProxy: 192.168.0.0/16,.example.com`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_no_proxy=localhost,*.example.com' },
      right: { hosts: 'openshift_no_proxy=localhost,.example.com' },
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_no_proxy=localhost, .example.com' },
      right: { hosts: 'openshift_no_proxy=localhost,.example.com' },
    },
  ],
})
