import { patternFormat, type Format } from '../../../formats/format.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, fix, type Fix, type Rule } from '../../../model/rule.ts'
import type { SharedRow } from '../../../model/table/shared-table.ts'
import { rename, set } from '../../../syntax/change.ts'
import type { Field } from '../../../syntax/field.ts'
import { forHosts, hostTable } from './common/lists.ts'
import { agentHost } from './sample.ts'

const DEVICE: Format = {
  expected: 'a path directly under `/dev/` or `/dev/disk/by-path/`',
  test: (text) => /^\/dev\/(?:disk\/by-path\/)?[^/]*$/.test(text),
  repair: (text) => text.replace(/^(?:dev\/)?(?=(?:sd|vd|xvd|nvme)\w+$)/, '/dev/'),
}

/** A link named after a WWN of 64 bits holds the very value of that hint. */
function asWwnHint(device: Field, hints: Field): Fix | undefined {
  const wwn = /^\/dev\/disk\/by-id\/wwn-(0x[\da-f]{16})$/.exec(device.text ?? '')?.[1]
  return wwn && hints.child('wwn').isAbsent
    ? fix('Use the hint `wwn`', rename(device, 'wwn'), set(device, wwn))
    : undefined
}

const HINT_ROWS: SharedRow[] = [
  {
    at: 'deviceName',
    format: DEVICE,
    refusedBy: { installer: '4.14+', agent: '4.14+', metal: '4.14+' },
    consequence: 'No other path matches a disk.',
    help: 'In place of a `by-id` link, use the hint `wwn` or `serialNumber`.',
    fix: asWwnHint,
  },
  { at: ['wwnWithExtension', 'wwnVendorExtension'], forbidden: true, refusedBy: { agent: 'all' }, help: 'Use `wwn`.' },
]

const BY_PATH_ROW: SharedRow = {
  at: 'deviceName',
  format: patternFormat(/^(?!\/dev\/disk\/by-path\/)/, 'a kernel name such as `/dev/sda` before 4.12'),
  releases: '4.1-4.11',
  severity: 'warning',
  consequence: 'No disk will match.',
}

const PROFILE_ROW: SharedRow = {
  at: '',
  oneOf: ['default', 'unknown', 'empty', 'libvirt', 'dell', 'dell-raid', 'openstack'],
  severity: 'warning',
  consequence: 'No other profile of default hints exists.',
  help: 'Use root device hints in its place.',
}

export default {
  id: 'host/root-device',
  severity: 'error',
  releases: '4.1+',
  check: allOf(
    forHosts(
      ['discovered', 'provisioned'],
      hostTable(({ rootDeviceHints }) => rootDeviceHints, HINT_ROWS),
    ),
    forHosts(
      ['provisioned'],
      hostTable(({ rootDeviceHints }) => rootDeviceHints, [BY_PATH_ROW]),
      hostTable(({ hardwareProfile }) => hardwareProfile, [PROFILE_ROW]),
    ),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Root device hints are ones that a disk can match.',
  why:
    'The hints choose the disk to install on. A device name is compared only with the kernel name and the `by-path` ' +
    'link of each disk.',
  examples: [mutate(agentHost('rootDeviceHints: { deviceName: /dev/sda }'), '/dev/sda', 'sda')],
})
