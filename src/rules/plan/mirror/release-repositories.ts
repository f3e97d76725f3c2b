import { intendedRepository, isWithin } from '../../../formats/image.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'

const RELEASE = 'quay.io/openshift-release-dev/ocp-release'
const COMPONENTS = 'quay.io/openshift-release-dev/ocp-v4.0-art-dev'

/**
 * Nightly and CI builds keep the release image elsewhere, and later majors their components. On Quay, a repository
 * always stands under an owner.
 */
const STAND_INS = {
  [RELEASE]: /(?<!^quay\.io)\/(?:ocp-)?release(?:-[\w-]+)?$/,
  [COMPONENTS]: /\/ocp-v[5-9]\.0-art-dev$/,
}

export default {
  id: 'mirror/release-repositories',
  severity: 'warning',
  yieldsTo: ['mirror/repository'],
  releases: '4.1+',
  check({ mirrors: { entries, isComplete } }, { report }) {
    if (!entries.length) return
    const sources = entries.filter(({ mirrors }) => !mirrors.isUnset).map(({ source }) => source)
    if (!isComplete || sources.some(({ isUnknown }) => isUnknown)) return
    const [release, components] = [RELEASE, COMPONENTS].map((repository) =>
      sources.find(({ text }) => text && isWithin(repository, intendedRepository(text))),
    )
    const [mirrored, missing] = release ? ([release, COMPONENTS] as const) : ([components, RELEASE] as const)
    if (!mirrored || (release && components) || sources.some(({ text }) => STAND_INS[missing].test(text ?? ''))) return
    report(mirrored, `${mirrored.shown} has a mirror, but ${quote(missing)} has none.`, {
      consequence: 'A disconnected install cannot pull part of the release.',
      help: 'Add it as a source too.',
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Mirror both `ocp-release` and `ocp-v4.0-art-dev`, or neither.',
  why: 'The first holds only the release image. Every component image that it names is in the second.',
  symptom: 'The bootstrap machine tries to pull from `quay.io` and times out.',
  reports: ['https://github.com/openshift/openshift-docs/issues/32641'],
  examples: [
    {
      wrong: `
        imageDigestSources:
        - source: ${RELEASE}
          mirrors: [mirror.example.com/ocp/release-images]`,
      right: `
        imageDigestSources:
        - source: ${RELEASE}
          mirrors: [mirror.example.com/ocp/release-images]
        - source: ${COMPONENTS}
          mirrors: [mirror.example.com/ocp/release]`,
    },
  ],
})
