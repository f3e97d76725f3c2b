import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { quoteAll } from '../../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { vcentersOf } from '../../../load/vsphere.ts'
import { vsphere } from './sample.ts'

export default {
  id: 'vsphere/credentials',
  severity: 'error',
  check(cluster, { report, target }) {
    for (const { server, user, password, datacenters } of vcentersOf(cluster, target)) {
      const wanted = cluster.input.isEmbedded ? [server, datacenters] : [server, user, password, datacenters]
      const missing = wanted.filter((field) => field.isUnset)
      if (!missing[0]) continue
      const isBlank = !wanted.some((field) => field.isSet)
      if (target.isMethod('agent') && (isBlank || !target.isRelease('4.15+'))) continue
      const keys =
        isBlank && server.step === 'vCenter' && target.isRelease('4.13+')
          ? ['vcenters']
          : missing.map(({ name }) => name)
      report(missing[0], `vCenter cannot be used without ${quoteAll(keys, 'and')}.`, { consequence: INSTALLER_STOPS })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A vCenter has a server, a user, a password and a datacenter.',
  why:
    'The installer and the cluster log in to vCenter with these. The agent-based installer can do without them, but ' +
    'from 4.15 wants all or none.',
  examples: [mutate(vsphere(), 'installer@vsphere.local', "''")],
})
