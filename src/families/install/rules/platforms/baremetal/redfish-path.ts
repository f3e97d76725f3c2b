import { redfishResourceOf } from '../../../../../formats/bmc.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

export default {
  id: 'baremetal/redfish-path',
  severity: 'warning',
  methods: ['ipi'],
  check({ config }, { report, target }) {
    for (const address of config.all('platform.baremetal.hosts.*.bmc.address')) {
      const resource = redfishResourceOf(address.text)
      if (resource === undefined || /^Systems\/[^/]+$/i.test(resource)) continue
      if (resource === '' && target.isRelease('4.18+')) continue
      report(address, `The Redfish path in ${address.label} names no system.`, {
        consequence: 'The host cannot be registered.',
        help: 'End it in `/redfish/v1/Systems/` and the ID that the BMC lists there.',
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A Redfish address names a system.',
  why:
    'Only a system has boot settings and a power switch; a manager or a chassis does not. From 4.18 the path may end ' +
    'at `/redfish/v1` if the BMC has just one system.',
  reports: [
    'https://github.com/metal3-io/baremetal-operator/issues/896',
    'https://github.com/openshift/baremetal-operator/pull/415',
  ],
  examples: [mutate(bareMetal(), 'Systems', 'Managers')],
})
