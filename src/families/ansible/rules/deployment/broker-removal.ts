import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, NOT_FALSE, TRUE } from '../../scopes.ts'

export default {
  id: 'deployment/broker-removal',
  severity: 'error',
  releases: '3.7+',
  check(cluster, { target, report }) {
    for (const vars of everyHost(cluster, target)) {
      for (const broker of ['template_service_broker', 'ansible_service_broker']) {
        const [removal, install] = [vars.child(`${broker}_remove`), vars.child(`${broker}_install`)]
        if (!TRUE(removal) || !NOT_FALSE(install)) continue
        report(removal, `${removal.label} needs ${install.label} to be false.`, {
          consequence: INSTALLER_STOPS,
          fix: install.isAbsent ? setTo(install, false) : undefined,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A service broker is not both removed and installed.',
  why: 'Both brokers are installed by default, so removing one takes two variables.',
  examples: [
    {
      wrong: 'template_service_broker_remove=true',
      right: 'template_service_broker_remove=true\ntemplate_service_broker_install=False',
    },
  ],
})
