import { isPublicRegistry, isWithin, registryOf } from '../../../formats/image.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { fix, type Rule } from '../../../model/rule.ts'
import { swap } from '../../../syntax/change.ts'

const ORIGIN = 'quay.io/openshift-release-dev'

const entry = (source: string, mirror: string): string => `
  imageDigestSources:
  - source: ${source}
    mirrors: [${mirror}]`

export default {
  id: 'mirror/direction',
  severity: 'warning',
  releases: '4.1+',
  check(plan, { report }) {
    const consequence = 'Nodes will pull from the public repository directly.'
    for (const { source, mirrors } of plan.mirrors.entries) {
      if (!source.text) continue
      if (mirrors.isUnset) report(source, `${source.shown} has no ${mirrors.label}.`, { consequence })
      const only = mirrors.child(0)
      if (mirrors.count !== 1 || !isWithin(only.text ?? '', ORIGIN) || isPublicRegistry(registryOf(source.text)))
        continue
      report(source, `${source.shown} is the source and ${only.shown} its mirror, which is the wrong way round.`, {
        consequence,
        fix: fix('Swap the two', swap(source, only)),
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The public repository is the `source`, and your copy is in `mirrors`.',
  why:
    'Nodes ask for images under their public names. An entry that is the wrong way round, or has no mirror, ' +
    'redirects none of them.',
  symptom: 'The bootstrap machine tries to pull from `quay.io` and times out.',
  examples: [{ wrong: entry('mirror.example.com/ocp', ORIGIN), right: entry(ORIGIN, 'mirror.example.com/ocp') }],
})
