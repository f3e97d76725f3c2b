import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'

export default {
  id: 'gcp/project',
  severity: 'warning',
  releases: '4.2+',
  check: table(platformOf('gcp'), [
    { at: 'projectID', required: true, consequence: "The installer's requests to GCP fail without it." },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A GCP cluster names its project.',
  why:
    'The installer does not check that `projectID` is there, ' +
    'and sends its first request to a project without a name.',
  symptom: 'The first request to GCP fails.',
  examples: [
    mutate(
      `
        platform:
          gcp:
            region: us-east1
            projectID: my-project`,
      'projectID: my-project',
      '',
    ),
  ],
})
