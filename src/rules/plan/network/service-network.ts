import { networksOf } from '../../../families/install/load/networks.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

const SHORTEST_PREFIX = { 4: 12, 6: 108 }
const USUAL_PREFIX = { 4: 16, 6: 112 }

export default {
  id: 'network/service-network',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const { known } = networksOf(cluster).service
      const firsts = new Map(known.toReversed().map(({ family, field }) => [family, field]))
      for (const { family, prefix, field } of known) {
        const first = firsts.get(family)
        if (first !== field) {
          const message = `${field.shown} is a second IPv${family} service network, but a cluster can have only one.`
          report(field, message, { related: { UNLABELLED: first }, severity: firsts.has(4) ? 'error' : 'warning' })
        } else if (prefix < SHORTEST_PREFIX[family]) {
          const message = `The service network ${field.shown} is larger than the /${SHORTEST_PREFIX[family]} that the API server allows. A /${USUAL_PREFIX[family]} is usual.`
          report(field, message, { severity: target.isRelease('4.8+') ? 'error' : 'warning' })
        }
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'There is one service network for each IP family, no larger than a /12 or a /108.',
  why: 'The API server allocates service addresses from one range of at most 20 bits. The installer checks the size from 4.8, and lets a second network through only with IPv6 alone; what it lets through gets a warning.',
  examples: [
    {
      wrong: `
        networking:
          serviceNetwork:
          - 172.30.0.0/16
          - 172.31.0.0/16`,
      right: `
        networking:
          serviceNetwork:
          - 172.30.0.0/15`,
    },
  ],
})
