import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf, inSovereignGcp, machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const PARTS = ['name', 'project']
const SOVEREIGN = {
  when: inSovereignGcp,
  releases: '4.23+',
  required: true,
  consequence: installerStops('a sovereign cloud has no published boot image'),
} as const

export default {
  id: 'gcp/os-image',
  severity: 'error',
  releases: '4.12+',
  check: allOf(
    table(effectiveSettingsOf('gcp'), [{ at: 'osImage', ...SOVEREIGN }]),
    table(within(effectiveSettingsOf('gcp'), 'osImage'), [{ at: PARTS, ...SOVEREIGN }]),
    table(within(machineSettingsOf('gcp'), 'osImage'), [
      { at: PARTS, required: true, severity: 'warning', consequence: 'GCP cannot find the image without it.' },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A boot image has a name and a project, and every pool in a sovereign cloud has one.',
  why: 'From 4.23 a project whose ID starts with `eu0:` is taken to be in the European sovereign cloud.',
  examples: [mutate(onMachines('gcp', 'osImage: { name: rhcos, project: images }'), ', project: images', '')],
})
