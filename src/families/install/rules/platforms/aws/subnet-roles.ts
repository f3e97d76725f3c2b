import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { quoteAll } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { onCloud } from '../../public-cloud/sample.ts'
import { hasRole, SUBNET_ROLES } from './common/roles.ts'

const MOST_INGRESS_SUBNETS = 10

function hasKnownRoles(subnet: Field): boolean {
  return (
    subnet.child('roles').count !== undefined &&
    subnet.all('roles.*.type').every(({ text = '' }) => SUBNET_ROLES.includes(text))
  )
}

export default {
  id: 'aws/subnet-roles',
  severity: 'error',
  releases: '4.19+',
  check({ config }, { report }) {
    const list = config.get('platform.aws.vpc.subnets')
    const subnets = list.children
    if (!subnets.some((subnet) => subnet.child('roles').isSet)) return
    const bare = subnets.filter((subnet) => subnet.child('roles').isUnset)
    for (const subnet of bare) {
      report(subnet, 'This subnet has no `roles`, but another has.', {
        consequence: 'The installer wants roles on all subnets or on none.',
      })
    }

    const extra = subnets.filter((subnet) => hasRole(subnet, 'IngressControllerLB'))[MOST_INGRESS_SUBNETS]
    if (extra) {
      report(extra, `More than ${MOST_INGRESS_SUBNETS} subnets have the role \`IngressControllerLB\`.`, {
        consequence: 'The installer stops on this.',
      })
    }

    if (bare.length || list.count === undefined || !subnets.every(hasKnownRoles)) return
    const optional = config.child('publish').text === 'External' ? ['EdgeNode'] : ['EdgeNode', 'ControlPlaneExternalLB']
    const missing = SUBNET_ROLES.filter(
      (role) => !optional.includes(role) && !subnets.some((subnet) => hasRole(subnet, role)),
    )
    if (missing.length) {
      report(list, `No subnet has the role ${quoteAll(missing)}.`, {
        consequence: 'Once roles are given, the installer stops unless each of these has a subnet.',
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'If one subnet has roles, all have, and together they cover what the cluster needs.',
  why: 'With no roles at all, the installer works them out. Otherwise it needs every role but `EdgeNode`, and in a private cluster every role but that and `ControlPlaneExternalLB`. The ingress load balancer takes ten subnets at most.',
  examples: [
    mutate(
      `
        publish: Internal${onCloud('aws', 'vpc:', '  subnets:', '  - id: subnet-0a1b2c3d', '    roles:', '    - type: BootstrapNode', '    - type: ClusterNode', '    - type: ControlPlaneInternalLB', '    - type: IngressControllerLB')}`,
      `
                - type: ControlPlaneInternalLB
                - type: IngressControllerLB`,
      '',
    ),
  ],
})
