import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const TAG: Format = patternFormat(
  /^[a-z](?:[a-z\d-]{0,61}[a-z\d])?$/,
  'up to 63 lower-case letters, digits and inner hyphens, starting with a letter',
  (tag) => tag.toLowerCase(),
)

export default {
  id: 'gcp/network-tags',
  severity: 'error',
  releases: '4.12+',
  check: table(machineSettingsOf('gcp'), [{ at: 'tags.*', required: true, format: TAG }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A network tag is a short name in lower case.',
  why: 'Firewall rules and routes pick machines by these tags.',
  examples: [mutate(onMachines('gcp', 'tags: [web-tier]'), 'web-tier', 'Web-Tier')],
})
