import { hasHole, HOLE } from '../../../formats/placeholder.ts'
import { parseUrl } from '../../../formats/url.ts'
import { removalOf } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { literalTextOf } from '../../../model/proxy.ts'
import { isReadBy, withRefusals, type SharedContext } from '../../../model/refusal.ts'
import { fix, type Fix, type Rule } from '../../../model/rule.ts'
import { quoteAll } from '../../../support/quote.ts'
import { set } from '../../../syntax/change.ts'
import type { Field } from '../../../syntax/field.ts'
import { isAssisted } from '../assisted/common/service.ts'

/** Reserved characters in credentials, and a `%` that starts no escape. */
const UNESCAPED = /[^\w.:~!$&'()*+,;=%-]|%(?![\da-f]{2})/giu

const HIGHEST_PORT = 65_535

/** The installer reads a proxy as a request's URL, where `#` starts no fragment and is as unwelcome as a space. */
function parseRequestUrl(text: string): ReturnType<typeof parseUrl> {
  return parseUrl(text.replaceAll('#', ' '))
}

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&')
}

function escapeCredentials(field: Field, text: string): Fix | undefined {
  const escaped = text.replace(/(?<=^\w+:\/\/).*(?=@)/, (userinfo) => userinfo.replace(UNESCAPED, percentEncoded))
  return escaped === text ? undefined : fix('Percent-encode the credentials', set(field, escaped))
}

/** Whether the characters beside the placeholders of a URL's credentials break it, whatever fills them. */
function isBrokenAroundHoles(field: Field): boolean {
  const credentials = /^https?:\/\/(.*)@/.exec(literalTextOf(field) ?? '')?.[1]
  return credentials !== undefined && !parseRequestUrl(`http://${credentials.replaceAll(HOLE, '0')}@proxy`)
}

// A malformed URL may hold a password anywhere, so no message here quotes one.
function checkUrl(field: Field, schemes: readonly string[], { report }: SharedContext): void {
  const text = field.partialText
  if (text === undefined) return
  const { scheme, port = '' } = parseRequestUrl(text) ?? {}
  if (scheme && schemes.includes(scheme)) {
    const isOutOfRange = /^\d+$/.test(port) && (Number(port) === 0 || Number(port) > HIGHEST_PORT)
    if (!isOutOfRange) return
    return report(field, `The port of ${field.label} is not from 1 to ${HIGHEST_PORT}.`, {
      consequence: 'The network operator refuses this.',
    })
  }
  const wanted = `${field.label} must start with ${quoteAll(schemes.map((each) => `${each}://`))}.`
  if (scheme && !hasHole(scheme) && text.includes('://')) {
    report(field, wanted, {
      refusedBy: { installer: '4.7+', assisted: 'all' },
      consequence: 'The cluster cannot use another kind of proxy here.',
      offers: field.isUnknown ? [] : [fix('Use `http://`', set(field, text.replace(/^[^:]*/, 'http')))],
    })
  } else if (field.isUnknown && !isBrokenAroundHoles(field)) {
    return
  } else if (text.includes('://')) {
    report(field, `${field.label} is not a valid URL.`, {
      refusedBy: { installer: 'all' },
      help: 'Check its host and port, and percent-encode hash signs, slashes, spaces and the like in credentials.',
      fix: field.isUnknown ? undefined : escapeCredentials(field, text),
    })
  } else {
    report(field, wanted, {
      consequence: 'The install fails on a bare host and port.',
      fix: fix('Put `http://` in front', set(field, `http://${text}`)),
    })
  }
}

function checkTls(plan: Plan, { report, target }: SharedContext): void {
  const { https } = plan.proxy
  if (!/^https:\/\//i.test(https.partialText ?? '') || !isAssisted(plan, target)) return
  report(https, `${https.label} starts with \`https://\`.`, {
    refusedBy: { assisted: '4.12-4.22' },
    consequence: isReadBy(plan, 'agent', target) ? undefined : 'All but the newest hubs refuse that.',
    help: "Give the proxy's `http://` address, through which it also carries HTTPS.",
    subject: 'scheme',
    offers: https.text ? [fix('Use `http://`', set(https, https.text.replace(/^https/i, 'http')))] : [],
  })
}

export default {
  id: 'proxy/url',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(checkTls, ({ proxy: { section, http, https } }, context) => {
    if (section?.isPresent && http.isUnset && https.isUnset) {
      context.report(section, `${section.label} has neither ${http.label} nor ${https.label}.`, {
        refusedBy: { installer: 'all' },
        help: 'Set one, or remove the block.',
        ...(section.count === 0 ? { fix: removalOf(section) } : { offers: [removalOf(section)] }),
      })
    }
    checkUrl(http, ['http'], context)
    checkUrl(https, ['http', 'https'], context)
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A `proxy` block needs a URL: `http://` for `httpProxy`, and `http://` or `https://` for `httpsProxy`.',
  why:
    'The installer checks the scheme from 4.7. Earlier releases leave it to the network operator, which reports it ' +
    'late in the install. Up to 4.22 the assisted service takes only `http://` for both.',
  symptom: 'Before 4.7 the install starts, and the network operator then refuses the proxy settings.',
  reports: ['https://github.com/openshift/installer/pull/4632'],
  examples: [
    {
      wrong: `
        proxy:
          httpProxy: proxy.example.com:3128
          noProxy: .example.com`,
      right: `
        proxy:
          httpProxy: http://proxy.example.com:3128
          noProxy: .example.com`,
    },
    {
      wrong: `
        proxy:
          httpProxy: http://ops:pass#word@proxy.example.com:3128
          noProxy: .example.com`,
      right: `
        proxy:
          httpProxy: http://ops:pass%23word@proxy.example.com:3128
          noProxy: .example.com`,
    },
  ],
})
