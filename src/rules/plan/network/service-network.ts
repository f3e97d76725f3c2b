import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'

const SHORTEST_PREFIX = { 4: 12, 6: 108 }
const USUAL_PREFIX = { 4: 16, 6: 112 }

export default {
  id: 'network/service-network',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(({ networks: { service } }, { report }) => {
    const firsts = new Map(service.known.toReversed().map(({ family, field }) => [family, field]))
    for (const { family, prefix, field } of service.known) {
      const first = firsts.get(family)
      if (first !== field) {
        report(field, `${field.shown} is a second IPv${family} service network, but a cluster can have only one.`, {
          refusedBy: { installer: firsts.has(4) ? 'all' : undefined, assisted: 'all' },
          consequence: 'The cluster cannot use it.',
          related: { 'the first service network': first },
        })
      } else if (prefix < SHORTEST_PREFIX[family]) {
        report(field, `The service network ${field.shown} is larger than a /${SHORTEST_PREFIX[family]}.`, {
          refusedBy: { installer: '4.8+' },
          consequence: 'The API server does not allow that.',
          help: `Narrow it; a /${USUAL_PREFIX[family]} is usual.`,
        })
      }
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'There is one service network for each IP family, no larger than a /12 or a /108.',
  why:
    'The API server allocates service addresses from one range of at most 20 bits. The installer checks the size ' +
    'from 4.8, and lets a second network through only with IPv6 alone; what it lets through gets a warning.',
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
