import { endpointsIn } from '../../../families/install/load/endpoints.ts'
import { mirrorsOf } from '../../../families/install/load/mirrors.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { byFamily } from '../interim.ts'
import { proxyUrlsOf } from '../proxy/common/proxy.ts'

const proxyAt = (host: string): string => `proxy:\n  httpsProxy: http://${host}:3128\n  noProxy: .example.com`

export default {
  id: 'network/loopback',
  severity: 'warning',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report }) {
      const endpoints = [
        ...endpointsIn('the proxy', proxyUrlsOf(cluster)),
        ...endpointsIn('the mirror registry', mirrorsOf(cluster)),
      ]
      for (const { service, host, field } of endpoints) {
        if (!/^(?:localhost|127\.[\d.]+|::1)$/.test(host)) continue
        report(field, `Each node will look for ${service} on itself, at ${quote(host)}.`, {
          help: 'Give a name or address that the nodes can reach.',
        })
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A proxy or mirror is not named `localhost`.',
  why: 'Each node takes the name to mean itself, not the machine on which the installer runs.',
  symptom: 'The bootstrap machine cannot pull the release image, because its connection is refused.',
  examples: [{ wrong: proxyAt('localhost'), right: proxyAt('proxy.example.net') }],
})
