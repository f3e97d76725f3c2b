import { urlFormat } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'gcp/licenses',
  severity: 'error',
  releases: '4.6-4.13',
  check: table(platformOf('gcp'), [{ at: 'licenses.*', required: true, format: urlFormat('https') }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An image license is an HTTPS URL.',
  why: 'The installer copies the boot image with these licenses. The key was removed in 4.14.',
  examples: [
    mutate(
      onCloud(
        'gcp',
        'licenses:',
        '- https://compute.googleapis.com/compute/v1/projects/vm-options/global/licenses/enable-vmx',
      ),
      'https://',
      '',
    ),
  ],
})
