import { contains, parseAddress } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { onCloud } from '../public-cloud/sample.ts'

const METADATA_SERVICE = '100.100.100.200'

export default {
  id: 'alibabacloud/metadata-address',
  severity: 'error',
  releases: '4.10-4.15',
  check(cluster, { report }) {
    const service = parseAddress(METADATA_SERVICE)
    if (!service || cluster.platformName !== 'alibabacloud') return
    for (const network of Object.values(cluster.networks).flatMap(({ known }) => known)) {
      if (!contains(network, service)) continue
      report(
        network.field,
        `${network.field.shown} holds ${METADATA_SERVICE}, the address of Alibaba Cloud's metadata service.`,
        { consequence: INSTALLER_STOPS, help: 'Choose another range.' },
      )
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'No network holds 100.100.100.200.',
  why: 'Machines on Alibaba Cloud read their metadata from that address.',
  examples: [
    mutate(
      `
        networking:
          serviceNetwork: [172.30.0.0/16]${onCloud('alibabacloud')}`,
      '172.30.0.0/16',
      '100.100.0.0/16',
    ),
  ],
})
