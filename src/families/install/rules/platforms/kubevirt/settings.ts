import { quantityFormat } from '../../../../../formats/quantity.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { everyPool, platformOf } from '../../../scopes.ts'

const SAMPLE = `
  platform:
    kubevirt:
      namespace: tenant
      networkName: machines
      apiVIP: 10.0.0.5
      ingressVIP: 10.0.0.7`

export default {
  id: 'kubevirt/settings',
  severity: 'error',
  releases: '4.7-4.9',
  check: allOf(
    table(platformOf('kubevirt'), [{ at: ['namespace', 'networkName'], required: true }]),
    table(everyPool, [
      { at: ['platform.kubevirt.memory', 'platform.kubevirt.storageSize'], format: quantityFormat('1') },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A KubeVirt cluster names its namespace and network, and its pools have sizes with units.',
  why: 'The machines are created in this namespace of the hosting cluster, on this network.',
  examples: [mutate(SAMPLE, 'tenant', "''")],
})
