import { mutate } from '../../../../../model/example.ts'
import { choiceOf } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Target } from '../../../../../model/target.ts'
import { quote } from '../../../../../support/quote.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { poolSettingsOf } from './common/scopes.ts'
import { vspherePool } from './sample.ts'

const DEFAULT_COUNT = 4

/** Whether the release refuses this pair of counts, of which 0 is not set. */
function isRefused(cpus: number, cores: number, target: Target): boolean {
  if (target.isRelease('4.12+')) return (cpus || DEFAULT_COUNT) % (cores || DEFAULT_COUNT) !== 0
  if (!target.isRelease('4.11')) return cores > cpus && target.isRelease('4.10')
  return cpus ? cpus % (cores || 1) !== 0 || cpus % DEFAULT_COUNT !== 0 : cores > DEFAULT_COUNT
}

const checkSockets: Check<InstallCluster> = (cluster, { report, target }) => {
  for (const settings of poolSettingsOf(cluster)) {
    const [cpus, cores] = [settings.child('cpus'), settings.child('coresPerSocket')]
    const [cpuCount, coreCount] = [cpus.number ?? 0, cores.number ?? 0]
    if (cpus.isUnknown || cores.isUnknown || cpuCount < 0 || coreCount < 0 || !isRefused(cpuCount, coreCount, target)) {
      continue
    }
    const shown = (count: number): string => (count ? quote(count) : 'not set')
    const demand = target.pick({
      '4.10': '`cpus` must be set, and be at least `coresPerSocket`',
      '4.11': `\`cpus\` must be a multiple of both \`coresPerSocket\` and ${DEFAULT_COUNT}`,
      '4.12+': `\`cpus\` must be a multiple of \`coresPerSocket\`, and each is ${DEFAULT_COUNT} by default`,
    })
    const [here, related] = cpuCount ? [cpus, cores] : [cores, undefined]
    report(here, `\`cpus\` is ${shown(cpuCount)} and \`coresPerSocket\` is ${shown(coreCount)}.`, {
      consequence: demand && installerStops(demand),
      related: { 'the number of cores': related },
      offers:
        cpuCount && coreCount
          ? [...choiceOf(cores, [cpuCount]), ...choiceOf(cpus, [Math.ceil(cpuCount / coreCount) * coreCount])]
          : [],
    })
  }
}

export default {
  id: 'vsphere/machine-size',
  severity: 'error',
  releases: '4.5+',
  check: allOf(
    table(poolSettingsOf, [
      { at: ['cpus', 'coresPerSocket', 'memoryMB', 'osDisk.diskSizeGB'], min: 1, zeroIsUnset: true },
    ]),
    checkSockets,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A pool's sizes are positive, and its CPUs fill whole sockets.",
  why:
    'The installer counts 4 CPUs and 4 cores to a socket where the pool does not say, ' +
    'so `cpus: 6` alone is refused.',
  examples: [mutate(vspherePool('cpus: 6, coresPerSocket: 2'), ', coresPerSocket: 2', '')],
})
