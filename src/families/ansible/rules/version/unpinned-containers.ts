import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'
import { isOrigin, TRUE } from '../../scopes.ts'

export default {
  id: 'version/unpinned-containers',
  severity: 'error',
  releases: '3.2-3.7',
  check({ vars }, { report }) {
    const containerized = vars.child('containerized')
    const version = firstDefined(vars, 'openshift_release', 'openshift_image_tag')
    if (!TRUE(containerized) || !isOrigin(vars) || !version.isAbsent) return
    report(containerized, 'A containerized origin install needs `openshift_release` or `openshift_image_tag`.', {
      consequence: INSTALLER_STOPS,
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A containerized origin install names a release or an image tag.',
  why: 'With no packages to take the version from, the playbooks would pull `latest`, and refuse to.',
  examples: [{ wrong: 'containerized=true', right: 'containerized=true\nopenshift_release=v3.7' }],
})
