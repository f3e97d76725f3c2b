import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

function withoutV(pattern: RegExp): Row<AnsibleCluster> {
  return {
    at: 'openshift_pkg_version',
    format: patternFormat(pattern, 'a version without `v`', (text) => text.replace('v', '')),
    severity: 'warning',
    consequence: 'Only image tags have it, so an install from packages fails.',
  }
}

export default {
  id: 'version/package-dash',
  severity: 'error',
  yieldsTo: MISREAD,
  check: table(everyHost, [
    {
      at: 'openshift_pkg_version',
      format: patternFormat(/^-/, 'a dash and a version, such as `-3.11.43`', (text) => text.replace(/^v?(?=\d)/, '-')),
      releases: '3.1, 3.6+',
      consequence: 'It is appended to the name of each package, so the install fails.',
    },
    { ...withoutV(/^(?!-v\d)/), releases: '3.1, 3.6+' },
    { ...withoutV(/^(?!-?v\d)/), releases: '3.2-3.5' },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_pkg_version` starts with a dash.',
  why:
    'The playbooks append the value to each package name. From 3.9.34 they check it; before, yum finds no such ' +
    'package. Only 3.2 to 3.5 add a missing dash themselves.',
  symptom: 'Before 3.9.34, yum fails with `No package matching` and a name such as `origin3.6.1`.',
  reports: ['https://github.com/openshift/openshift-ansible/pull/2104'],
  examples: [
    { wrong: 'openshift_pkg_version=3.11.0', right: 'openshift_pkg_version=-3.11.0' },
    { wrong: 'openshift_pkg_version=-v3.11.0', right: 'openshift_pkg_version=-3.11.0' },
  ],
})
