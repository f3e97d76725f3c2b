import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'
import { NOT_TRUE, TRUE } from '../../scopes.ts'

function isPlainContainer(vars: Field): boolean {
  const asSystemContainer = firstDefined(vars, 'openshift_use_node_system_container', 'openshift_use_system_containers')
  return TRUE(vars.child('containerized')) && NOT_TRUE(asSystemContainer)
}

export default {
  id: 'deployment/container-runtime',
  severity: 'error',
  releases: '3.7-3.9',
  check(cluster, { target, report }) {
    for (const vars of cluster.varsOf('nodes', 'new_nodes')) {
      const [crio, options] = [vars.child('openshift_use_crio'), vars.child('openshift_docker_options')]
      if (TRUE(crio) && isPlainContainer(vars) && target.isRelease('3.7-3.8')) {
        report(crio, 'With CRI-O, a containerized node needs `openshift_use_node_system_container`.', {
          consequence: INSTALLER_STOPS,
        })
      }
      const docker = vars.child('openshift_docker_use_system_container')
      if (TRUE(docker) && options.isSet && options.flag !== false && target.isRelease('3.8+')) {
        report(options, `Docker in a system container takes no ${options.label}.`, {
          consequence: INSTALLER_STOPS,
          related: { 'the switch for the system container': docker },
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The container runtime suits the way that the node runs.',
  why:
    'In 3.7 and 3.8, CRI-O cannot serve a containerized node unless that is a system container. In 3.8 and 3.9, ' +
    'Docker in a system container takes no `openshift_docker_options`.',
  examples: [
    {
      release: '3.7',
      wrong: 'openshift_release=v3.7\ncontainerized=true\nopenshift_use_crio=true',
      right:
        'openshift_release=v3.7\ncontainerized=true\nopenshift_use_crio=true\nopenshift_use_node_system_container=true',
    },
    {
      wrong: 'openshift_docker_use_system_container=true\nopenshift_docker_options=--log-driver=journald',
      right: 'openshift_docker_options=--log-driver=journald',
    },
  ],
})
