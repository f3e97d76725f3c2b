import { endpointsIn } from '../../../model/endpoint.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'

const proxyAt = (host: string): string => `proxy:\n  httpsProxy: http://${host}:3128\n  noProxy: .example.com`

export default {
  id: 'network/loopback',
  severity: 'warning',
  releases: '4.1+',
  check({ proxy, mirrorRepositories }, { report }) {
    const endpoints = [
      ...endpointsIn('the proxy', [proxy.http, proxy.https]),
      ...endpointsIn('the mirror registry', mirrorRepositories()),
    ]
    for (const { service, host, field } of endpoints) {
      if (!/^(?:localhost|127\.[\d.]+|::1)$/.test(host)) continue
      report(field, `The host of ${service} is ${quote(host)}, a loopback address.`, {
        consequence: 'Each node will look for it on itself.',
        help: 'Give a name or address that the nodes can reach.',
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A proxy or mirror is not named `localhost`.',
  why: 'Each node takes the name to mean itself, not the machine on which the installer runs.',
  symptom: 'The bootstrap machine cannot pull the release image, because its connection is refused.',
  examples: [{ wrong: proxyAt('localhost'), right: proxyAt('proxy.example.net') }],
})
