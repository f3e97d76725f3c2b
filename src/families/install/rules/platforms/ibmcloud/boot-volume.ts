import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

/** The seventh part is the scope: empty, `global`, or a kind and an ID. */
const CRN = patternFormat(
  /^crn(?::[^:]*){5}:(?:global|[^:/]*\/[^:/]*)?(?::[^:]*){3}$/,
  'a CRN of ten parts, such as `crn:v1:bluemix:public:kms:REGION:a/ACCOUNT:INSTANCE:key:ID`',
)

export default {
  id: 'ibmcloud/boot-volume',
  severity: 'error',
  releases: '4.9+',
  check: table(machineSettingsOf('ibmcloud'), [{ at: 'bootVolume.encryptionKey', format: CRN }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A boot volume's encryption key is a CRN.",
  why: 'A cloud resource name has ten parts, separated by colons. The ID of the key is only the last of them.',
  examples: [
    mutate(
      onMachines(
        'ibmcloud',
        'bootVolume:',
        '  encryptionKey: crn:v1:bluemix:public:kms:us-south:a/0a1b2c:3d4e5f:key:6a7b8c',
      ),
      'crn:v1:bluemix:public:kms:us-south:a/0a1b2c:3d4e5f:key:',
      '',
    ),
  ],
})
