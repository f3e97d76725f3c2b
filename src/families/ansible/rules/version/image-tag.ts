import type { Format } from '../../../../formats/format.ts'
import type { ReleaseRange } from '../../../../formats/release.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, isEnterprise, isOrigin, MISREAD } from '../../scopes.ts'

function tagRow(
  when: (vars: Field) => boolean,
  releases: ReleaseRange,
  pattern: RegExp,
  example: string,
): Row<AnsibleCluster> {
  const format: Format = {
    expected: `a tag such as \`${example}\``,
    test: (text) => text === 'latest' || pattern.test(text),
    repair: (text) => text.replace(/^[-V]?(?=\d)/, 'v'),
  }
  return { at: 'openshift_image_tag', when, releases, format, offers: (tag) => [removalOf(tag)] }
}

const ENTERPRISE = 'openshift_deployment_type=openshift-enterprise'

export default {
  id: 'version/image-tag',
  severity: 'error',
  releases: '3.6+',
  yieldsTo: MISREAD,
  check: table(everyHost, [
    tagRow(isEnterprise, '3.6', /^v\d+\.\d[\d.+]*(?:-\d+)?$/, 'v3.6.173.0.21'),
    tagRow(isEnterprise, '3.7+', /^v\d+(?:\.\d+)+(?:-\d+(?:\.\d+)*)?$/, 'v3.11.43-2'),
    tagRow(isOrigin, '3.6, 3.8-3.9', /^v?\d+\.\d+\.\d+(?:-[\w.-]*)?$/, 'v3.9.0'),
    tagRow(isOrigin, '3.7', /^v?\d+\.\d+(?:\.\d+(?:-[\w.-]*)?)?$/, 'v3.7.2'),
    tagRow(isOrigin, '3.10+', /^v?\d+\.\d/, 'v3.11'),
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_image_tag` has the form that its deployment type asks for.',
  why:
    'An enterprise tag starts with `v`, and has only numbers after a dash. An origin tag needs three numbers in 3.6, ' +
    '3.8 and 3.9, and two in other releases.',
  examples: [
    { wrong: `${ENTERPRISE}\nopenshift_image_tag=3.11.43`, right: `${ENTERPRISE}\nopenshift_image_tag=v3.11.43` },
    { release: '3.9', wrong: 'openshift_image_tag=v3.9', right: 'openshift_image_tag=v3.9.0' },
  ],
})
