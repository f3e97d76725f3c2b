import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { hostsIn } from '../../scopes.ts'

export default {
  id: 'cloud/kind',
  severity: 'error',
  releases: '3.2+',
  check: table(hostsIn('masters', 'nodes'), [
    {
      at: 'openshift_cloudprovider_kind',
      oneOf: ['aws', 'azure', 'gce', 'openstack', 'vsphere'],
      aliases: { amazon: 'aws', ec2: 'aws', gcp: 'gce', google: 'gce', vmware: 'vsphere' },
      refusedIn: '3.9+',
      consequence: 'The installer has no tasks for any other kind.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_cloudprovider_kind` names a cloud that the installer can configure.',
  why: `From 3.9 the value is the name of a task file, so case matters and Google's cloud is \`gce\`. Earlier releases
    write no cloud configuration for a kind that they do not know, which is a warning.`,
  symptom: 'The role `openshift_cloud_provider` fails, because it has no task file of that name.',
  examples: [
    {
      wrong: `
        openshift_cloudprovider_kind=gcp
        openshift_gcp_project=shop
        openshift_gcp_prefix=prod`,
      right: `
        openshift_cloudprovider_kind=gce
        openshift_gcp_project=shop
        openshift_gcp_prefix=prod`,
    },
  ],
})
