import { HOST } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { checkReference, namesIn } from '../../../../../model/references.ts'
import { onlyIf, type Rule } from '../../../../../model/rule.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksFailureDomains } from './common/conditions.ts'
import { writtenDomainsOf } from './common/scopes.ts'
import { vsphere } from './sample.ts'

export default {
  id: 'vsphere/vcenter-reference',
  severity: 'error',
  releases: '4.12+',
  yieldsTo: ['vsphere/vcenter'],
  check: onlyIf(checksFailureDomains, (cluster, context) => {
    const { target } = context
    const vcenters = cluster.config.get('platform.vsphere.vcenters')
    const names = namesIn(vcenters, 'server')
    if (!vcenters.isSet || !names?.every(HOST.test)) return
    const nameFor = (text: string): string | undefined => names.find((name) => name === HOST.repair?.(text))
    let hasMatched = false
    for (const domain of writtenDomainsOf(cluster)) {
      const server = domain.child('server')
      const index = names.indexOf(server.text ?? '')
      if (index < 0) {
        const severity = !hasMatched || target.isMethod('ipi') || target.isRelease('4.23+') ? 'error' : 'warning'
        checkReference(server, { names, what: 'a `server` of `vcenters`', severity, nameFor }, context)
      }
      hasMatched ||= index >= 0 || server.isUnknown
      const datacenters = namesIn(vcenters.child(index).child('datacenters'))
      const datacenter = domain.get('topology.datacenter')
      if (!datacenters?.length || datacenters.includes(datacenter.text ?? '')) continue
      const severity = target.isRelease('4.22+') ? 'error' : 'warning'
      checkReference(datacenter, { names: datacenters, what: "among its vCenter's `datacenters`", severity }, context)
    }
  }),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A failure domain names a vCenter and a datacenter that `vcenters` lists.',
  why:
    'The credentials of a failure domain come from the entry with the same `server`. Before 4.23, once one has ' +
    'matched, the installer stops checking, and a later mismatch shows only when it connects.',
  examples: [mutate(vsphere(), 'zone: a\n            server: vcsa', 'zone: a\n            server: vsca')],
})
