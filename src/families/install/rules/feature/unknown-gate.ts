import { unionOf } from '../../../../formats/release.ts'
import { GATES } from '../../../../model/facts/features.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { parseGateSetting } from '../../load/gates.ts'

export default {
  id: 'feature/unknown-gate',
  severity: 'warning',
  check({ config, input }, { report, target }) {
    if (input.isNewerThanKnown) return
    const exists = (gate: string): boolean =>
      Object.hasOwn(GATES, gate) && target.isRelease(unionOf(Object.values(GATES[gate] ?? {})))
    for (const entry of config.all('featureGates.*')) {
      const { text = '' } = entry
      const name = parseGateSetting(text)?.name
      if (name === undefined || exists(name)) continue
      const meant = nearest(name, Object.keys(GATES))
      const repair = meant && exists(meant) ? setTo(entry, text.replace(name, meant)) : undefined
      report(entry, `${quote(name)} is not a feature gate of this release.`, {
        consequence: 'The entry has no effect.',
        fix: repair,
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Each entry of `featureGates` should name a gate that the release has.',
  why: 'The installer passes any name on to the cluster, where a misspelt or retired gate does nothing.',
  examples: [
    {
      wrong: 'featureSet: CustomNoUpgrade\nfeatureGates:\n- OSStream=true',
      right: 'featureSet: CustomNoUpgrade\nfeatureGates:\n- OSStreams=true',
    },
  ],
})
