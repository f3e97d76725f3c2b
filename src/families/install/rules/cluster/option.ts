import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SWITCH_WORDS } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

const OKD_STREAM = 'centos-10'
const consequence = 'The installer does not check this, and leaves the feature off.'

export default {
  id: 'cluster/option',
  severity: 'error',
  widens: 'names',
  check: table(wholeConfig, [
    { at: 'osImageStream', oneOfByRelease: { '4.22+': ['rhel-9', 'rhel-10'], '4.23+': [OKD_STREAM] } },
    {
      at: 'osImageStream',
      noneOf: [OKD_STREAM],
      releases: '4.23+',
      severity: 'warning',
      consequence: 'Only the installer of OKD takes this stream.',
    },
    { at: 'cpuPartitioningMode', oneOf: ['None', 'AllNodes'], severity: 'warning', consequence },
    {
      at: 'platform.*.userProvisionedDNS',
      oneOf: ['Enabled', 'Disabled'],
      aliases: SWITCH_WORDS,
      severity: 'warning',
      consequence,
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`osImageStream`, `cpuPartitioningMode` and `userProvisionedDNS` must have one of their values.',
  why:
    'The installer refuses an unknown OS image stream. It takes a wrong value for the other two as "off", and ' +
    'neither can be turned on after the install.',
  examples: [
    { wrong: 'cpuPartitioningMode: allNodes', right: 'cpuPartitioningMode: AllNodes' },
    {
      wrong: 'featureSet: TechPreviewNoUpgrade\nosImageStream: rhel10',
      right: 'featureSet: TechPreviewNoUpgrade\nosImageStream: rhel-10',
    },
  ],
})
