import { intendedRepository, isBareRegistry, isRepository } from '../../../formats/image.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'

export default {
  id: 'mirror/repository',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(({ mirrors, mirrorRepositories }, { report, target }) => {
    const isAccepted = (text: string): boolean =>
      isRepository(text) || (isBareRegistry(text) && target.isRelease('4.10+'))
    for (const field of [...mirrors.entries.map(({ source }) => source), ...mirrorRepositories()]) {
      if (!field.isUnset && (field.text === undefined || isAccepted(field.text))) continue
      const meant = intendedRepository(field.text ?? '')
      report(field, `${field.label} ${field.isSet ? `has ${field.shown}, which is no repository` : 'is empty'}.`, {
        refusedBy: { installer: 'all' },
        help: 'Write it like `registry.example.com/team/app`: in lower case, with no scheme, wildcard, tag or digest.',
        fix: isAccepted(meant) ? setTo(field, meant) : undefined,
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A source or mirror names a repository: a registry and a lower-case path, with no scheme, tag or digest.',
  why: 'Images are mapped by repository and then pulled by digest. From 4.10 a registry alone will do.',
  reports: ['https://github.com/openshift-metal3/dev-scripts/pull/850'],
  examples: [
    {
      wrong: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev/ocp-release:4.21.0-x86_64
          mirrors:
          - https://mirror.example.com:8443/ocp/release`,
      right: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev/ocp-release
          mirrors:
          - mirror.example.com:8443/ocp/release`,
    },
  ],
})
