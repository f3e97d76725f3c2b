import { choiceOf, removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

export default {
  id: 'deployment/two-types',
  severity: 'error',
  releases: '3.6+',
  yieldsTo: [...MISREAD, 'deployment/type'],
  check(cluster, { target, report }) {
    for (const vars of everyHost(cluster, target)) {
      const [type, old] = [vars.child('openshift_deployment_type'), vars.child('deployment_type')]
      if (!type.text || !old.text || type.text === old.text) continue
      const stops = target.isRelease('3.6-3.7')

      report(old, `${old.label} is ${old.shown}, but ${type.label} is ${type.shown}.`, {
        consequence: stops ? INSTALLER_STOPS : 'The installer ignores the former.',
        severity: stops ? 'error' : 'warning',
        related: { 'the other type': type },
        offers: [removalOf(old), ...choiceOf(type, [old.text])],
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`deployment_type` and `openshift_deployment_type` agree.',
  why: '3.6 and 3.7 refuse a difference. Later releases ignore `deployment_type`, which is a warning.',
  examples: [
    {
      release: '3.7',
      wrong: 'openshift_deployment_type=origin\ndeployment_type=openshift-enterprise',
      right: 'openshift_deployment_type=origin',
    },
  ],
})
