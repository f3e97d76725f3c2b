import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const CHARACTERS = 'up to 63 lower-case letters, digits, `_` and `-`'

function lowerCase(pattern: RegExp, expected: string): Format {
  return patternFormat(pattern, expected, (text) => text.toLowerCase())
}

export default {
  id: 'gcp/user-labels',
  severity: 'error',
  releases: '4.14+',
  check: table(platformOf('gcp'), [
    { at: 'userLabels', maxItems: 32 },
    {
      at: 'userLabels.*.key',
      required: true,
      format: lowerCase(/^[a-z][a-z\d_-]{0,62}$/, `${CHARACTERS}, starting with a letter`),
    },
    {
      at: 'userLabels.*.key',
      format: patternFormat(
        /^(?!kubernetes-io|openshift-io)/,
        'free of the prefixes `kubernetes-io` and `openshift-io`',
      ),
    },
    { at: 'userLabels.*.value', required: true, format: lowerCase(/^[a-z\d_-]{1,63}$/, CHARACTERS) },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'There are 32 user labels at most, in lower case and without a reserved prefix.',
  why: 'GCP allows 64 labels on a resource, and OpenShift keeps half of them for itself.',
  examples: [mutate(onCloud('gcp', 'userLabels:', '- key: team', '  value: billing'), 'team', 'Team')],
})
