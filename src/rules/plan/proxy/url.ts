import { hasHole } from '../../../formats/placeholder.ts'
import { parseUrl } from '../../../formats/url.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { fix, type Context, type Fix, type Rule } from '../../../model/rule.ts'
import { quoteAll } from '../../../support/quote.ts'
import { set } from '../../../syntax/change.ts'
import type { Field } from '../../../syntax/field.ts'
import { byFamily } from '../interim.ts'

const SCHEMES = { httpProxy: ['http'], httpsProxy: ['http', 'https'] }

/** Reserved characters in credentials, and a `%` that starts no escape. */
const UNESCAPED = /[^\w.:~!$&'()*+,;=%-]|%(?![\da-f]{2})/giu

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&')
}

function escapeCredentials(field: Field, text: string): Fix | undefined {
  const escaped = text.replace(/(?<=^\w+:\/\/).*(?=@)/, (userinfo) => userinfo.replace(UNESCAPED, percentEncoded))
  return escaped === text ? undefined : fix('Percent-encode the credentials', set(field, escaped))
}

// A malformed URL may hold a password anywhere, so no message here quotes one.
function checkUrl(field: Field, schemes: readonly string[], { report, target }: Context): void {
  const text = field.partialText
  if (text === undefined) return
  // The installer reads it as a request's URL, where `#` starts no fragment and is as unwelcome as a space.
  const scheme = parseUrl(text.replaceAll('#', ' '))?.scheme
  if (scheme && schemes.includes(scheme)) return
  const wanted = `${field.label} must start with ${quoteAll(schemes.map((each) => `${each}://`))}`
  if (scheme && !hasHole(scheme) && text.includes('://')) {
    const severity = target.isRelease('4.7+') ? 'error' : 'warning'
    report(field, `${wanted}.`, { consequence: 'The cluster cannot use another kind of proxy here.', severity })
  } else if (field.isUnknown) {
    return
  } else if (text.includes('://')) {
    const message = `${field.label} is not a valid URL, so the installer stops. Check its host and port, and percent-encode characters such as hash signs, slashes and spaces in credentials.`
    report(field, message, { fix: escapeCredentials(field, text) })
  } else {
    const message = `${wanted}. The install fails on a bare host and port.`
    report(field, message, { fix: fix('Put `http://` in front', set(field, `http://${text}`)) })
  }
}

export default {
  id: 'proxy/url',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install({ config }, context) {
      const proxy = config.child('proxy')
      if (!proxy.isPresent) return
      if (Object.keys(SCHEMES).every((key) => proxy.child(key).isUnset)) {
        context.report(proxy, '`proxy` has neither `httpProxy` nor `httpsProxy`, so the installer stops.', {
          help: 'Set one, or remove the block.',
        })
      }
      for (const [key, schemes] of Object.entries(SCHEMES)) checkUrl(proxy.child(key), schemes, context)
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A `proxy` block needs a URL: `http://` for `httpProxy`, and `http://` or `https://` for `httpsProxy`.',
  why: 'The installer checks the scheme from 4.7. Earlier releases leave it to the network operator, which reports it late in the install.',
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
