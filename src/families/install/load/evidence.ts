import { formatRange, isInRange, type Release, type ReleaseRange } from '../../../formats/release.ts'
import type { ReleaseEvidence } from '../../../model/evidence.ts'
import { INSTALLER_RELEASES } from '../../../model/releases.ts'
import { quoteAll } from '../../../support/quote.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import { AGENT_CONFIG, elementOf, INSTALL_CONFIG, keyIn, structOf, type KeyType, type KnownKey } from '../facts/keys.ts'
import type { InstallInput } from './cluster.ts'
import { isHidden } from './decode.ts'

/** A key of just one release was a preview, and files carry it on into releases that ignore it. */
function releasesShownBy({ releases }: KnownKey): ReleaseRange {
  return releases.includes('-') ? releases : (`${releases}+` as ReleaseRange)
}

/** Notes the release range of each key in use, with the name of the first key that has it. */
function collectRanges(value: Value | undefined, type: KeyType, keysByRange: Map<ReleaseRange, string>): void {
  if (value?.kind === 'list') for (const item of value.members) collectRanges(item, elementOf(type) ?? '', keysByRange)
  const struct = value?.kind === 'map' && structOf(type)
  if (!struct) return
  value.entries.forEach((member, name) => {
    const key = keyIn(struct, name)
    if (!key || isHidden(member)) return
    const range = releasesShownBy(key)
    if (!keysByRange.has(range)) keysByRange.set(range, key.name)
    collectRanges(member, key.type, keysByRange)
  })
}

/** The candidates are the releases that know the keys in use, or as many of them as any release does. */
export function installEvidence({ config, agent }: InstallInput): ReleaseEvidence {
  const keysByRange = new Map<ReleaseRange, string>()
  collectRanges(config, INSTALL_CONFIG, keysByRange)
  collectRanges(agent, AGENT_CONFIG, keysByRange)
  // 4.12 knows vSphere's zones only as a preview, which needs a feature set.
  const top = new Field(config)
  if (top.get('platform.vsphere.vcenters').isSet && top.child('featureSet').isUnset)
    keysByRange.set('4.13+', 'vcenters')
  return evidenceIn(keysByRange)
}

function evidenceIn(keysByRange: ReadonlyMap<ReleaseRange, string>): ReleaseEvidence {
  const ranges = Array.from(keysByRange.keys())
  const scores = INSTALLER_RELEASES.map((release) => ranges.filter((range) => isInRange(release, range)).length)
  const best = Math.max(...scores)
  const releases = INSTALLER_RELEASES.filter((_, index) => scores[index] === best)

  const [oldest] = releases
  const keyAgainst = (neighbour: Release | undefined): string[] => {
    const tellsApart = (range: ReleaseRange): boolean =>
      !!neighbour && !!oldest && !isInRange(neighbour, range) && isInRange(oldest, range)
    return [...keysByRange].flatMap(([range, key]) => (tellsApart(range) ? key : [])).slice(0, 1)
  }
  const bounds = [scores.indexOf(best) - 1, scores.lastIndexOf(best) + 1]
  const telling = new Set(bounds.flatMap((index) => keyAgainst(INSTALLER_RELEASES[index])))
  const reason = telling.size ? `the releases that have ${quoteAll(telling, 'and')}` : 'as the keys in use fit them all'
  return { releases, why: `No release is stated, so it is judged for ${formatRange(releases)}, ${reason}.` }
}
