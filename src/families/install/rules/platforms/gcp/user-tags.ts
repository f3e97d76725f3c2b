import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const PARENT = patternFormat(
  /^(?:[1-9]\d{0,31}|[a-z][a-z\d-]{4,28}[a-z\d])$/,
  'the number of an organization or the ID of a project',
)
const KEY = patternFormat(/^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i, 'up to 63 letters and digits, with `_.-` between them')
const VALUE = patternFormat(
  /^[a-z\d](?:[\w.@%=+:,*#&()[\]{}\s-]{0,61}[a-z\d])?$/i,
  'up to 63 letters and digits, with spaces or `_.@%=+:,*#&()[]{}-` between them',
)

const LOOKED_UP = { refusedIn: '4.14-4.15', consequence: 'The installer will not find the tag in GCP.' } as const

export default {
  id: 'gcp/user-tags',
  severity: 'error',
  releases: '4.14+',
  check: table(platformOf('gcp'), [
    { at: 'userTags', maxItems: 50 },
    { at: 'userTags.*.parentID', required: true, format: PARENT, ...LOOKED_UP },
    { at: 'userTags.*.key', required: true, format: KEY, ...LOOKED_UP },
    { at: 'userTags.*.value', required: true, format: VALUE, ...LOOKED_UP },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'There are 50 user tags at most, each with a parent, a key and a value.',
  why: 'A tag must exist in GCP before the install. 4.14 and 4.15 check its form; later releases look it up.',
  examples: [
    mutate(
      onCloud('gcp', 'userTags:', '- key: team', '  value: billing', '  parentID: my-project'),
      'parentID: my-project',
      '',
    ),
  ],
})
