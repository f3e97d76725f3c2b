import type { Format } from '../../../../../formats/format.ts'
import { HOST } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { checksVcenters } from './common/conditions.ts'
import { vsphere } from './sample.ts'

const SECRET_KEY: Format = { ...HOST, test: (text) => /^[\w.-]+$/.test(text) }
const LOWER_CASE: Format = { ...HOST, test: (text) => text === text.toLowerCase() }

export default {
  id: 'vsphere/vcenter',
  severity: 'error',
  check: allOf(
    table(platformOf('vsphere'), [
      { at: 'vCenter', format: SECRET_KEY, releases: '4.1-4.7', consequence: 'The bootstrap will never finish.' },
      { at: 'vCenter', format: LOWER_CASE, releases: '4.1-4.7', refusedIn: '4.7' },
      { at: 'vCenter', format: HOST, releases: '4.8-4.12' },
    ]),
    onlyIf(
      checksVcenters,
      table(platformOf('vsphere'), [
        { at: 'vcenters.*.server', format: HOST, repeatedIn: ['failureDomains.*.server'] },
        { at: 'vcenters', maxItems: 1, releases: '4.12-4.16' },
      ]),
    ),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A vCenter is named by its host name alone, in lower case.',
  why:
    'The name becomes a key in a Secret, where a colon or a slash is illegal. The port has its own key in ' +
    '`vcenters`. Before 4.17 a cluster can have only one vCenter.',
  symptom:
    'Before 4.8 the installer accepts a port, and bootkube then retries an invalid `vsphere-creds` Secret until it ' +
    'times out.',
  reports: ['https://github.com/openshift/installer/issues/3024'],
  examples: [mutate(vsphere(), 'server: vcsa', 'server: https://vcsa')],
})
