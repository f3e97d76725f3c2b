import { URI } from '../../../../formats/url.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, onlyIf, type Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import { bareMetal } from '../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { checksProvisioning } from '../../load/provisioning.ts'
import { platformOf } from '../../scopes.ts'

const rows = (at: string): Row[] => [
  { at, format: { ...URI, expected: 'a URI with a scheme, such as `qemu:///system`' } },
]

export default {
  id: 'libvirt/uri',
  severity: 'error',
  check: allOf(
    table(platformOf('libvirt'), rows('URI')),
    onlyIf(checksProvisioning, table(platformOf('baremetal'), rows('libvirtURI'))),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The address of libvirt is a URI.',
  why:
    'The installer creates the bootstrap machine of a bare metal cluster, and every machine of a libvirt cluster, ' +
    'through this connection.',
  examples: [mutate(bareMetal('libvirtURI: qemu:///system'), 'qemu://', '', { method: 'ipi' })],
})
