import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import { quoteAll } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS, installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { hasRole, SUBNET_ROLES } from './common/roles.ts'

const MOST_INGRESS_SUBNETS = 10

function hasKnownRoles(subnet: Field): boolean {
  return (
    Boolean(subnet.child('roles').count) &&
    subnet.all('roles.*.type').every(({ text = '' }) => SUBNET_ROLES.includes(text))
  )
}

function checkEachHasRoles(list: Field, { report }: Context): void {
  for (const subnet of list.children.filter((each) => each.child('roles').isUnset)) {
    report(subnet, 'This subnet has no `roles`, but another has.', {
      consequence: installerStops('it wants roles on all subnets or on none'),
    })
  }
}

function checkIngressCount(list: Field, { report }: Context): void {
  const extra = list.children.filter((subnet) => hasRole(subnet, 'IngressControllerLB'))[MOST_INGRESS_SUBNETS]
  if (!extra) return
  report(extra, `More than ${MOST_INGRESS_SUBNETS} subnets have the role \`IngressControllerLB\`.`, {
    consequence: INSTALLER_STOPS,
  })
}

function checkEachRoleIsTaken(list: Field, publish: Field, { report }: Context): void {
  const subnets = list.children
  if (list.count === undefined || !subnets.every(hasKnownRoles)) return
  const optional = publish.text === 'External' ? ['EdgeNode'] : ['EdgeNode', 'ControlPlaneExternalLB']
  const missing = SUBNET_ROLES.filter(
    (role) => !optional.includes(role) && !subnets.some((each) => hasRole(each, role)),
  )
  if (!missing.length) return
  report(list, `No subnet has the role ${quoteAll(missing)}.`, {
    consequence: 'Once roles are given, the installer stops unless each of these has a subnet.',
  })
}

export default {
  id: 'aws/subnet-roles',
  severity: 'error',
  releases: '4.19+',
  check({ config }, context) {
    const list = config.get('platform.aws.vpc.subnets')
    if (!list.children.some((subnet) => subnet.child('roles').isSet)) return
    checkEachHasRoles(list, context)
    checkIngressCount(list, context)
    checkEachRoleIsTaken(list, config.child('publish'), context)
  },
} satisfies Rule<InstallCluster>

const SUBNET_WITH_ROLES = [
  'vpc:',
  '  subnets:',
  '  - id: subnet-0a1b2c3d',
  '    roles:',
  '    - type: BootstrapNode',
  '    - type: ClusterNode',
  '    - type: ControlPlaneInternalLB',
  '    - type: IngressControllerLB',
]

export const page = (): Page => ({
  summary: 'If one subnet has roles, all have, and together they cover what the cluster needs.',
  why:
    'With no roles at all, the installer works them out. Otherwise it needs every role but `EdgeNode`, and in a ' +
    'private cluster every role but that and `ControlPlaneExternalLB`. The ingress load balancer takes ten subnets ' +
    'at most.',
  examples: [
    mutate(
      `
        publish: Internal${onCloud('aws', ...SUBNET_WITH_ROLES)}`,
      `
                - type: ControlPlaneInternalLB
                - type: IngressControllerLB`,
      '',
    ),
  ],
})
