import type { Page } from '../../../../model/page.ts'
import type { RuleHeader } from '../../../../model/rule.ts'

export default { id: 'kustomize/missing-resource', severity: 'warning' } satisfies RuleHeader

const SITE = { 'site-config.yaml': 'spec:\n  baseDomain: example.com' }

export const page = (): Page => ({
  summary: 'What a kustomization of clusters lists exists.',
  why:
    'One missing file fails the whole build, so no cluster of the kustomization gets its changes. Entries whose ' +
    'names speak of a Secret or an image set are left alone, as those are often kept out of Git.',
  examples: [
    {
      wrong: { ...SITE, 'kustomization.yaml': 'generators:\n- site-config.yaml\n- retired.yaml' },
      right: { ...SITE, 'kustomization.yaml': 'generators:\n- site-config.yaml' },
    },
  ],
})
