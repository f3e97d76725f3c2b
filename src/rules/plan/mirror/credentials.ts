import { registryOf } from '../../../formats/image.ts'
import { parsePullSecret } from '../../../formats/pull-secret.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'

/** A key is a registry or a namespace in one. A key in the old form of a URL stands for its whole registry. */
function scopeOf(key: string): string {
  const scope = /^https?:\/\/([^/]*)/.exec(key)?.[1] ?? key
  return scope === 'index.docker.io' ? 'docker.io' : scope
}

function isWithinAny(repository: string, scopes: ReadonlySet<string>): boolean {
  for (let end = repository.length; end > 0; end = repository.lastIndexOf('/', end - 1))
    if (scopes.has(repository.slice(0, end))) return true
  return false
}

export default {
  id: 'mirror/credentials',
  severity: 'warning',
  yieldsTo: ['mirror/repository'],
  releases: '4.1+',
  check({ mirrorRepositories, pullSecret }, { report }) {
    const mirrors = mirrorRepositories()
    const auths = mirrors.length && pullSecret.text ? parsePullSecret(pullSecret.text).auths : undefined
    if (!auths?.size) return
    const scopes = new Set(Array.from(auths.keys(), scopeOf))
    const reported = new Set<string>()
    for (const mirror of mirrors) {
      const { text } = mirror
      if (!text || reported.has(registryOf(text)) || isWithinAny(text, scopes)) continue
      reported.add(registryOf(text))
      report(mirror, `${pullSecret.label} has no entry for ${quote(registryOf(text))}.`, {
        consequence: 'Pulls fail if the mirror wants a login.',
        help: 'Add one with exactly this host and port.',
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The pull secret should have an entry for each mirror, with the same host and port.',
  why: 'Most mirrors want a login. Turn this rule off for one that allows anonymous pulls.',
  symptom: 'The bootstrap machine cannot pull the release image, and logs `unauthorized` or `authentication required`.',
  reports: ['https://github.com/openshift/installer/pull/10239'],
  examples: [
    {
      wrong: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [mirror.example.com:8443/ocp]
        pullSecret: '{"auths":{"mirror.example.com":{"auth":"dXNlcjpwYXNz"}}}'`,
      right: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [mirror.example.com:8443/ocp]
        pullSecret: '{"auths":{"mirror.example.com:8443":{"auth":"dXNlcjpwYXNz"}}}'`,
    },
  ],
})
