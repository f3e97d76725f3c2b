import { agentEntriesOf } from '../../../families/install/load/agent.ts'
import { checksHosts } from '../../../families/install/load/baremetal.ts'
import { agentHost } from '../../../families/install/rules/agent/sample.ts'
import { platformOf } from '../../../families/install/scopes.ts'
import type { Format } from '../../../formats/format.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, onlyIf, type Rule } from '../../../model/rule.ts'
import type { Row } from '../../../model/table/row.ts'
import { table, within } from '../../../model/table/table.ts'
import { byFamily } from '../interim.ts'

const DEVICE: Format = {
  expected: 'a path directly under `/dev/` or `/dev/disk/by-path/`',
  test: (text) => /^\/dev\/(?:disk\/by-path\/)?[^/]*$/.test(text),
  repair: (text) => text.replace(/^(?:dev\/)?(?=(?:sd|vd|xvd|nvme)\w+$)/, '/dev/'),
}

const deviceName: Row = {
  at: 'rootDeviceHints.deviceName',
  format: DEVICE,
  refusedIn: '4.14+',
  consequence: 'No other path matches a disk. In place of a `by-id` link, use the hint `wwn` or `serialNumber`.',
}

const hardwareProfile: Row = {
  at: 'hardwareProfile',
  oneOf: ['default', 'unknown', 'empty', 'libvirt', 'dell', 'dell-raid', 'openstack'],
  severity: 'warning',
  consequence: 'No other profile of default hints exists.',
  help: 'Use `rootDeviceHints` in its place.',
}

export default {
  id: 'host/root-device',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: allOf(
      onlyIf(checksHosts, table(within(platformOf('baremetal'), 'hosts.*'), [deviceName, hardwareProfile])),
      table(agentEntriesOf, [
        deviceName,
        {
          at: ['rootDeviceHints.wwnWithExtension', 'rootDeviceHints.wwnVendorExtension'],
          forbidden: true,
          consequence: 'The agent-based installer refuses this hint.',
          help: 'Use `wwn`.',
        },
      ]),
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Root device hints are ones that a disk can match.',
  why: 'The hints choose the disk to install on. A device name is compared only with the kernel name and the `by-path` link of each disk.',
  examples: [mutate(agentHost('rootDeviceHints: { deviceName: /dev/sda }'), '/dev/sda', 'sda')],
})
