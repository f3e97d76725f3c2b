import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NOT_FALSE, whereOn } from '../../scopes.ts'

const EFS = 'openshift_provisioners_efs'

export default {
  id: 'component/efs-provisioner',
  severity: 'error',
  releases: '3.5+',
  check: table(whereOn(EFS), [
    {
      at: EFS,
      when: (vars) => NOT_FALSE(vars.child('openshift_provisioners_install_provisioners')),
      needsDefined: ['fsid', 'region', 'aws_access_key_id', 'aws_secret_access_key'].map((key) => `${EFS}_${key}`),
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The EFS provisioner has its file system, region and AWS keys.',
  why: 'The playbook that installs the provisioners stops without any one of them.',
  examples: [
    {
      wrong: 'openshift_provisioners_efs=true',
      right: `
        openshift_provisioners_efs=true
        openshift_provisioners_efs_fsid=fs-47a2c22e
        openshift_provisioners_efs_region=us-east-1
        openshift_provisioners_efs_aws_access_key_id="{{ lookup('env', 'AWS_ACCESS_KEY_ID') }}"
        openshift_provisioners_efs_aws_secret_access_key="{{ lookup('env', 'AWS_SECRET_ACCESS_KEY') }}"`,
    },
  ],
})
