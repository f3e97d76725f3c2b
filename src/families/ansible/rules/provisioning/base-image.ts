import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { signOfProvisioning } from './common/signs.ts'

const IMAGES = [
  { cloud: 'aws', releases: '3.7+', base: 'openshift_aws_base_ami', built: 'openshift_aws_ami' },
  { cloud: 'gcp', releases: '3.8+', base: 'openshift_gcp_base_image', built: 'openshift_gcp_image' },
  {
    cloud: 'openstack',
    releases: '3.11',
    base: 'openshift_openstack_build_base_image',
    built: 'openshift_openstack_default_image_name',
  },
] as const

export default {
  id: 'provisioning/base-image',
  severity: 'warning',
  releases: '3.7+',
  check(cluster, { target, report }) {
    for (const { cloud, releases, base, built } of IMAGES) {
      const image = cluster.vars.child(base)
      const sign = image.isUnset && cluster.vars.child(built).isUnset && signOfProvisioning(cluster, cloud)
      if (!sign || !target.isRelease(releases)) continue
      report(image.value ? image : sign, `${quote(base)} has no value.`, {
        consequence: 'Building the node image will stop.',
        help: `Set it, or name a finished image in ${quote(built)}.`,
        onKey: true,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Provisioning names an image to build the nodes from, or one that is already built.',
  why: `The playbook that builds the node image stops without a base image. The files do not say whether you run that
    playbook, or pass the image on the command line, so this is a warning.`,
  examples: [
    {
      wrong: { 'provisioning_vars.yml': 'openshift_aws_region: us-east-1' },
      right: {
        'provisioning_vars.yml': `
          openshift_aws_region: us-east-1
          openshift_aws_base_ami: ami-0123456789abcdef0`,
      },
    },
  ],
})
