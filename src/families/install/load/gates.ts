import { unionOf } from '../../../formats/release.ts'
import { FEATURE_SETS, GATES } from '../../../model/facts/features.ts'
import type { Target } from '../../../model/target.ts'
import type { InstallCluster } from './cluster.ts'

/** For each feature set, the groups of gates that it turns on. */
const TIERS_BY_SET = new Map([
  ['TechPreviewNoUpgrade', ['Default', 'TechPreviewNoUpgrade']],
  ['DevPreviewNoUpgrade', ['Default', 'TechPreviewNoUpgrade', 'DevPreviewNoUpgrade']],
])

/** An entry of `featureGates`, where it is well formed. */
export function parseGateSetting(text: string): { name: string; isOn: boolean } | undefined {
  const [, name, on] = /^([^=]*)=(?:(1|t|T|true|True|TRUE)|0|f|F|false|False|FALSE)$/.exec(text) ?? []
  return name === undefined ? undefined : { name, isOn: on !== undefined }
}

/** Whether a feature gate is on; `undefined` where the feature set is a placeholder or no real one. */
export function isGateOn({ config }: InstallCluster, gate: string, target: Target): boolean | undefined {
  const featureSet = config.child('featureSet')
  if (!featureSet.isUnset && !Object.hasOwn(FEATURE_SETS, featureSet.text ?? '')) return undefined
  if (featureSet.text !== 'CustomNoUpgrade') {
    const tiers = TIERS_BY_SET.get(featureSet.text ?? '') ?? ['Default']
    const ranges = tiers.flatMap((tier) => GATES[gate]?.[tier] ?? [])
    return ranges.length > 0 && target.isRelease(unionOf(ranges))
  }
  // A custom set holds only the gates that it names, not even the default ones.
  const list = config.child('featureGates')
  const settings = list.children.map((entry) => parseGateSetting(entry.text ?? ''))
  if (settings.some((setting) => setting?.name === gate && setting.isOn)) return true
  return list.count === undefined || list.children.some((entry) => entry.isUnknown) ? undefined : false
}
