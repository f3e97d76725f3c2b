import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'gcp/cluster-name',
  severity: 'error',
  releases: '4.2+',
  check: table(platformOf('gcp'), [
    {
      at: '/metadata.name',
      format: patternFormat(
        /^(?!goog|.*g[o0]{2}gle)/,
        'a name that neither starts with `goog` nor holds `google` or `g00gle`',
      ),
      refusedIn: '4.8+',
      consequence: 'GCP refuses storage buckets with such names.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A GCP cluster's name neither starts with `goog` nor holds a spelling of `google`.",
  why:
    'Storage buckets are named after the cluster, and GCP keeps such names to itself. From 4.8 the installer refuses ' +
    'them; before, it fails when it creates the bootstrap bucket.',
  examples: [
    mutate(
      `
        metadata:
          name: gcp-prod${onCloud('gcp')}`,
      'gcp-prod',
      'google-prod',
    ),
  ],
})
