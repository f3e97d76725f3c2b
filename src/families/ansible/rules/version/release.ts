import { patternFormat, type Format } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

function releaseFormat(pattern: RegExp): Format {
  return patternFormat(pattern, 'a version such as `v3.9` or `v3.9.41`', (text) =>
    /^v?\d+\.\d+(?:\.\d+)?(?=\.[x*]$|[.-]\d)/.exec(text)?.[0].replace(/^(?!v)/, 'v'),
  )
}

export default {
  id: 'version/release',
  severity: 'error',
  releases: '3.6+',
  yieldsTo: MISREAD,
  check: table(everyHost, [
    { at: 'openshift_release', format: releaseFormat(/^v?\d+(?:\.\d+){1,3}$/), releases: '3.6-3.9.33' },
    { at: 'openshift_release', format: releaseFormat(/^v?\d+(?:\.\d+){1,2}$/), releases: '3.9.34+' },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_release` is two or three numbers, with an optional `v`.',
  why: 'The playbooks refuse words, wildcards and build suffixes. Before 3.9.34 they take a fourth number.',
  examples: [{ wrong: 'openshift_release=3.11.x', right: 'openshift_release=v3.11' }],
})
