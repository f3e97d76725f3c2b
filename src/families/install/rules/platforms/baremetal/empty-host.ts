import type { Page } from '../../../../../model/page.ts'
import { fix, type Rule } from '../../../../../model/rule.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import { remove } from '../../../../../syntax/change.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

/** A null item is decoded as an empty map, so only its text tells it from `{}`. */
function isNull({ value, count }: Field): boolean {
  return value?.kind === 'map' && count === 0 && !value.file.slice(value).startsWith('{')
}

export default {
  id: 'baremetal/empty-host',
  severity: 'error',
  isRootCause: true,
  check({ platform, platformName }, { report }) {
    if (platformName !== 'baremetal') return
    for (const host of platform.all('hosts.*').filter(isNull)) {
      report(host, 'This item of `hosts` is empty.', {
        consequence: 'The installer crashes on it.',
        fix: fix('Remove the empty item', remove(host)),
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'No item of `hosts` is empty.',
  why: 'A dash with nothing after it is a null host, which is often what commenting a host out leaves behind.',
  symptom: 'The installer panics with a nil pointer dereference before it validates anything.',
  examples: [{ wrong: bareMetal('  - null'), right: bareMetal() }],
})
