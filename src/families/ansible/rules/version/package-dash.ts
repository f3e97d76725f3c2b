import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

export default {
  id: 'version/package-dash',
  severity: 'error',
  yieldsTo: MISREAD,
  check: table(everyHost, [
    {
      at: 'openshift_pkg_version',
      format: patternFormat(/^-/, 'a dash and a version, such as `-3.11.43`', (text) => text.replace(/^v?(?=\d)/, '-')),
      consequence: 'It is appended to the name of each package, so the install fails.',
    },
    {
      at: 'openshift_pkg_version',
      format: patternFormat(/^(?!-v\d)/, 'a version without `v`', (text) => text.replace('v', '')),
      severity: 'warning',
      consequence: 'Only image tags have it, so an install from packages fails.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_pkg_version` starts with a dash.',
  why:
    'The playbooks append the value to each package name. From 3.9.34 they check it; before, yum finds no such ' +
    'package.',
  symptom: 'Before 3.9.34, yum fails with `No package matching` and a name such as `origin3.6.1`.',
  reports: ['https://github.com/openshift/openshift-ansible/pull/2104'],
  examples: [
    { wrong: 'openshift_pkg_version=3.11.0', right: 'openshift_pkg_version=-3.11.0' },
    { wrong: 'openshift_pkg_version=-v3.11.0', right: 'openshift_pkg_version=-3.11.0' },
  ],
})
