import { namesIn, type Definitions } from '../../model/references.ts'
import { groupBy } from '../../support/grouping.ts'
import { lazy } from '../../support/memoized.ts'
import type { Field } from '../../syntax/field.ts'

/** The failure domains of a platform's section. Authors often write the `zone` of one in place of its name. */
export function domainNamesOf(platform: Field): Definitions {
  const domains = platform.child('failureDomains')
  const byZone = lazy(() => groupBy(domains.children, (domain) => domain.child('zone').text))
  return {
    names: namesIn(domains, 'name'),
    what: 'the `name` of a failure domain',
    nameFor(text) {
      const inZone = byZone().get(text)
      return inZone?.length === 1 ? inZone[0]?.child('name').text : undefined
    },
  }
}
