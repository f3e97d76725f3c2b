import { formatRange, isInRange, type ReleaseRange } from '../../../formats/release.ts'
import type { ReleaseEvidence } from '../../../model/evidence.ts'
import { INSTALLER_RELEASES } from '../../../model/releases.ts'
import { memoized } from '../../../support/memoized.ts'
import { quoteAll } from '../../../support/quote.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import { AGENT_CONFIG, elementOf, INSTALL_CONFIG, structOf, type KeyType, type KnownKey } from '../facts/keys.ts'
import { AGENT_RELEASES } from '../facts/platforms.ts'
import type { InstallInput } from './cluster.ts'
import { isHidden } from './decode.ts'

/** A key of just one release was a preview, and files carry it on into releases that ignore it. */
const releasesShownBy = memoized(({ releases }: KnownKey): ReleaseRange =>
  releases.includes('-') ? releases : (`${releases}+` as ReleaseRange),
)

/** Notes the release range of each key in use, with the name of the first key that has it. */
function collectRanges(value: Value | undefined, type: KeyType, keysByRange: Map<ReleaseRange, string>): void {
  if (value?.kind === 'list') for (const item of value.members) collectRanges(item, elementOf(type) ?? '', keysByRange)
  const struct = value?.kind === 'map' && structOf(type)
  if (!struct) return
  value.entries.forEach((member, name) => {
    const key = struct.keyFor(name)
    if (!key || isHidden(member)) return
    const range = releasesShownBy(key)
    if (!keysByRange.has(range)) keysByRange.set(range, key.name)
    if (member.kind !== 'scalar') collectRanges(member, key.type, keysByRange)
  })
}

/** The clusters of a fleet use much the same keys. */
const evidenceByKeys = new Map<string, ReleaseEvidence>()

/** The candidates are the releases that know the keys in use, or as many of them as any release does. */
export function installEvidence({ config, agent }: InstallInput): ReleaseEvidence {
  const keysByRange = new Map<ReleaseRange, string>()
  collectRanges(config, INSTALL_CONFIG, keysByRange)
  if (agent) keysByRange.set(AGENT_RELEASES, 'AgentConfig')
  collectRanges(agent, AGENT_CONFIG, keysByRange)
  // 4.12 knows vSphere's zones only as a preview, which needs a feature set.
  const top = new Field(config)
  if (top.get('platform.vsphere.vcenters').isSet && top.child('featureSet').isUnset)
    keysByRange.set('4.13+', 'vcenters')
  const keys = [...keysByRange.keys(), ...keysByRange.values()].join()
  const evidence = evidenceByKeys.get(keys) ?? evidenceIn(keysByRange)
  evidenceByKeys.set(keys, evidence)
  return evidence
}

function evidenceIn(keysByRange: ReadonlyMap<ReleaseRange, string>): ReleaseEvidence {
  const ranges = Array.from(keysByRange.keys())
  const scores = INSTALLER_RELEASES.map((release) => ranges.filter((range) => isInRange(release, range)).length)
  const best = Math.max(...scores)
  const releases = INSTALLER_RELEASES.filter((_, index) => scores[index] === best)

  // The first key that rules out the release before those, and the first that rules out the one after.
  const isIn = (index: number, range: ReleaseRange): boolean | undefined =>
    INSTALLER_RELEASES[index] && isInRange(INSTALLER_RELEASES[index], range)
  const oldest = scores.indexOf(best)
  const telling = new Set(
    [oldest - 1, scores.lastIndexOf(best) + 1].flatMap(
      (neighbour) =>
        [...keysByRange].find(([range]) => isIn(oldest, range) && isIn(neighbour, range) === false)?.[1] ?? [],
    ),
  )
  const reason = telling.size ? `the releases that have ${quoteAll(telling, 'and')}` : 'as the keys in use fit them all'
  return { releases, why: `No release is stated, so it is judged for ${formatRange(releases)}, ${reason}.` }
}
