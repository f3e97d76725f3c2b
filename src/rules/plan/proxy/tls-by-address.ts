import { parseAddress } from '../../../formats/address.ts'
import { parseUrl } from '../../../formats/url.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'

export default {
  id: 'proxy/tls-by-address',
  severity: 'warning',
  releases: '4.1+',
  check({ proxy: { https }, trustBundle, certificates }, { report }) {
    const url = parseUrl(https.partialText)
    if (url?.scheme !== 'https' || !parseAddress(url.host) || trustBundle.isUnknown) return
    if (certificates().certificates.some((certificate) => certificate.checkIP(url.host))) return
    report(https, `${https.label} names a TLS proxy by its address, ${quote(url.host)}.`, {
      consequence: "The handshake fails unless the proxy's certificate lists that address.",
      help: 'Name the proxy as its certificate does, or use `http://` if it does not speak TLS.',
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'An `https://` proxy should be named by host name, not by address.',
  why:
    "Nodes check the proxy's certificate against the host in the URL, and few certificates list an address. The rule " +
    'is silent when a certificate in `additionalTrustBundle` lists it.',
  symptom:
    "Image pulls fail with `proxyconnect tcp: x509: cannot validate certificate ... because it doesn't contain any " +
    'IP SANs`.',
  reports: ['https://bugzilla.redhat.com/show_bug.cgi?id=1748635'],
  examples: [
    {
      wrong: `
        proxy:
          httpsProxy: https://203.0.113.20:3130`,
      right: `
        proxy:
          httpsProxy: https://proxy.example.com:3130`,
    },
  ],
})
