import { choiceOf, renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Context, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { quote } from '../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { deploymentTypeOf } from '../../load/deployment.ts'
import { CLUSTER_GROUP } from '../../load/groups.ts'
import { addingChild } from '../../membership.ts'
import { CHECKED_GROUPS, everyHost, MISREAD } from '../../scopes.ts'

const [NAME, OLD_NAME] = ['openshift_deployment_type', 'deployment_type']

const checkValue = table<AnsibleCluster>(
  (cluster, target) => everyHost(cluster, target).map(deploymentTypeOf),
  [
    {
      at: '',
      oneOfByRelease: {
        '3.1+': ['origin', 'openshift-enterprise'],
        '3.1-3.6': ['enterprise', 'atomic-enterprise', 'online'],
      },
      aliases: { okd: 'origin', ocp: 'openshift-enterprise', enterprise: 'openshift-enterprise' },
    },
  ],
)

/** A host outside `OSEv3` misses the variables that the others have. */
function reportOutsiders(cluster: AnsibleCluster, { report }: Context): void {
  for (const group of CHECKED_GROUPS) {
    const outsider = cluster.group(group).hosts.find(({ vars }) => deploymentTypeOf(vars).isUnset)
    if (!outsider) continue
    report(outsider.at, `${quote(outsider.name)} gets no deployment type.`, {
      consequence: INSTALLER_STOPS,
      help: `List \`${group}\` among the children of the group that sets it.`,
      fix: deploymentTypeOf(cluster.group(CLUSTER_GROUP).vars).isSet
        ? addingChild(cluster, CLUSTER_GROUP, group)
        : undefined,
    })
  }
}

const checkPresence: Check<AnsibleCluster> = (cluster, context) => {
  const { target, report } = context
  const type = deploymentTypeOf(cluster.vars)
  if (type.isUnset) {
    const name = target.isRelease('3.6+') ? NAME : OLD_NAME
    if (cluster.hosts.length) {
      report(type, 'The cluster has no deployment type.', {
        consequence: INSTALLER_STOPS,
        help: `Set \`${name}\` to \`origin\` or \`openshift-enterprise\`.`,
        offers: choiceOf(cluster.vars.child(name), ['origin', 'openshift-enterprise']),
      })
    }
  } else if (everyHost(cluster, target).some((vars) => deploymentTypeOf(vars).isUnset)) {
    reportOutsiders(cluster, context)
  } else if (type.value && cluster.vars.child(OLD_NAME).isAbsent && !target.isRelease('3.6+')) {
    report(type, `Before 3.6 the playbooks read only \`${OLD_NAME}\`.`, {
      consequence: 'They stop without it.',
      onKey: true,
      fix: renameTo(type, OLD_NAME),
    })
  }
}

export default {
  id: 'deployment/type',
  severity: 'error',
  yieldsTo: MISREAD,
  check: allOf(checkValue, checkPresence),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Every host has the deployment type `origin` or `openshift-enterprise`.',
  why:
    `The playbooks check load balancers and NFS servers too. Up to 3.5 they read only \`${OLD_NAME}\`; later that ` +
    `stands in for \`${NAME}\`. Up to 3.6 they also take \`enterprise\`, \`atomic-enterprise\` and \`online\`.`,
  examples: [
    { wrong: `${NAME}=okd`, right: `${NAME}=origin` },
    { wrong: `${NAME}=Origin`, right: `${NAME}=origin` },
  ],
})
