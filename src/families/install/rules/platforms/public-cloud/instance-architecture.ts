import { parseInstanceType } from '../../../../../formats/instance-type.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { quote } from '../../../../../support/quote.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { settingsIn } from '../../../load/machines.ts'
import { onMachines } from './sample.ts'

export default {
  id: 'public-cloud/instance-architecture',
  severity: 'warning',
  releases: '4.9+',
  check(cluster, { report }) {
    const { platformName, pools } = cluster
    if (platformName === undefined) return
    for (const pool of pools) {
      const [type, architecture] = [settingsIn(cluster, pool, platformName).child('type'), pool.child('architecture')]
      const actual = parseInstanceType(platformName, type.text)?.architecture
      if (!actual || architecture.text !== (actual === 'amd64' ? 'arm64' : 'amd64')) continue
      const contrast = `the pool's ${architecture.label} is ${architecture.shown}`
      report(type, `${type.shown} is an ${quote(actual)} machine, but ${contrast}.`, {
        consequence: 'Its boot image will not run.',
        help: 'Change one of them.',
        related: { "the pool's architecture": architecture },
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "An instance type has the processor that its pool's `architecture` names.",
  why:
    'The boot image follows `architecture`, and does not start on another processor. The processor is read from the ' +
    "type's name, which is only a convention of each cloud, so this is a warning.",
  examples: [mutate(onMachines('aws', 'type: m6i.xlarge'), 'm6i.xlarge', 'm6g.xlarge')],
})
