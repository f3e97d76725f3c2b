import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import { removalOf } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { topOf, type Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const UNRESERVED_KEY: Format = {
  expected: 'other than `Name` and outside `kubernetes.io/cluster/`',
  test: (key) => key.toLowerCase() !== 'name' && !key.startsWith('kubernetes.io/cluster/'),
}
const OWN_NAMESPACE = patternFormat(
  /^(?!(?:[^/]*\.)?(?:kubernetes|openshift).io\/)/,
  'outside the `kubernetes.io` and `openshift.io` namespaces',
)
const NO_SPACES = patternFormat(/^\P{Z}*$/u, 'free of spaces before 4.17')

function tagText(longest: number): Format {
  return patternFormat(
    new RegExp(`^[\\w+-@\\p{Z}]{1,${longest}}$`, 'u'),
    `up to ${longest} letters, digits, spaces and \`_+,-./:;<=>?@\``,
  )
}

const STRICT_ROWS: Row[] = [
  { at: 'userTags.*', required: true, keyFormat: tagText(128), format: tagText(256) },
  { at: 'userTags.*', keyFormat: OWN_NAMESPACE },
]

function isPropagated(aws: Field): boolean {
  return (aws.child('experimentalPropagateUserTags').flag ?? aws.child('propagateUserTags').flag) === true
}

export default {
  id: 'aws/user-tags',
  severity: 'error',
  releases: '4.6+',
  check: table(platformOf('aws'), [
    { at: 'userTags', releases: '4.9-4.10', maxItems: 8 },
    { at: 'userTags', releases: '4.11+', maxItems: 25 },
    // The installer sets the cluster's own tag itself.
    {
      at: 'userTags.*',
      keyFormat: UNRESERVED_KEY,
      fix: (tag, aws) =>
        tag.name === `kubernetes.io/cluster/${topOf(aws).get('metadata.name').text}` ? removalOf(tag) : undefined,
    },
    ...STRICT_ROWS.flatMap((row): Row<InstallCluster>[] => [
      { ...row, releases: '4.18+' },
      { ...row, when: isPropagated },
    ]),
    { at: 'userTags.*', when: isPropagated, releases: '4.7-4.16', keyFormat: NO_SPACES, format: NO_SPACES },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'User tags are few enough, and keep clear of reserved keys and characters.',
  why:
    'The installer sets `Name` and the `kubernetes.io/cluster/` tags itself. It checks characters, lengths and the ' +
    "other reserved prefixes from 4.18, and before that only where the tags are passed on to the cluster's operators.",
  examples: [mutate(onCloud('aws', 'userTags:', '  Project: billing'), 'Project', 'Name')],
})
