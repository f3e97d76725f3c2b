import { onwardsFrom } from '../../../../formats/release.ts'
import { removalOf, renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Fix, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quote } from '../../../../support/quote.ts'
import { move, set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { inlining, isRepeated } from '../../../../syntax/yaml/anchors.ts'
import { kindOf } from '../../facts/keys.ts'
import type { InstallCluster, InstallInput } from '../../load/cluster.ts'
import type { Intent } from '../../load/intent.ts'
import type { UnknownKey } from '../../load/strays.ts'
import { coerce } from './common/coerce.ts'
import { rewritable } from './common/rewritable.ts'

function sectionName({ parent }: Field): string {
  return parent?.path ? `under ${quote(parent.path)}` : 'at the top level'
}

function diagnosis({ field, elsewhen, intent }: UnknownKey, target: Target): string {
  if (elsewhen) {
    const state = target.isRelease(onwardsFrom(elsewhen.releases)) ? 'has been removed' : 'is too new for this release'
    const instead = intent ? `, and this one has ${quote(String(intent.field.step))}` : ''
    return `${state}: it exists in OpenShift ${elsewhen.releases}${instead}`
  }
  if (intent?.slip === 'level') return `belongs ${sectionName(intent.field)}, not ${sectionName(field)}`
  const guess = intent ? `, and is probably meant to be ${quote(String(intent.field.step))}` : ''
  return `is not a key ${sectionName(field)}${guess}`
}

/** Removed keys for work that the installer has taken over. */
const OBSOLETE = new Set(['dnsVIP', 'octaviaSupport', 'trunkSupport'])

function renaming(field: Field, { field: meant, type }: Intent): Fix | undefined {
  const { value } = field
  const renamed = renameTo(field, String(meant.step))
  if (!value || value.kind === 'unknown' || value.kind === kindOf(type)) return renamed
  const plain = rewritable(value)
  const reshaped = plain === undefined ? undefined : coerce(plain, type, String(meant.step))
  return reshaped === undefined ? undefined : fix(renamed.title, ...renamed.changes, set(field, reshaped))
}

function repair({ field, intent, elsewhen }: UnknownKey): Fix | undefined {
  if (OBSOLETE.has(elsewhen?.name ?? '')) return removalOf(field)
  const { value } = field
  if (!intent && !elsewhen && value && isRepeated(value))
    return fix('Write the value in place of its aliases', () => inlining(value))
  if (!intent?.field.isUnset) return undefined
  if (intent.slip === 'name') return renaming(field, intent)
  return fix(`Move to ${quote(intent.field.path)}`, move(field, intent.field))
}

function outcome(key: UnknownKey, input: InstallInput, target: Target): [consequence: string, isError: boolean] {
  if (input.isNewerThanKnown && !(key.deprives && key.intent)) {
    return ['The installer refuses it, unless it is newer than the releases that shiftlint knows.', false]
  }
  if (key.deprives) {
    const lacking = key.deprives.path === 'platform' ? 'a platform' : quote(key.deprives.path)
    return [`That leaves the file without ${lacking}, so the installer stops.`, true]
  }
  // Automation that reads the config from a Secret names itself to the installer, which then only warns.
  if (key.isInAgentConfig || target.isRelease(input.isEmbedded ? '4.10' : '4.10, 4.22+')) {
    return ['The installer stops on a key that it does not know.', true]
  }
  return ['The installer ignores the setting.', false]
}

export default {
  id: 'key/unknown',
  severity: 'error',
  isRootCause: true,
  check({ unknownKeys, input }, { report, target }) {
    for (const key of unknownKeys) {
      const { field } = key
      const [consequence, isError] = outcome(key, input, target)
      report(field, `${field.label} ${diagnosis(key, target)}.`, {
        consequence,
        severity: isError ? 'error' : 'warning',
        onKey: true,
        fix: repair(key),
        offers: isError && !key.deprives ? [removalOf(field)] : [],
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Every key must be one that the release knows, at the level where it belongs.',
  why:
    'OpenShift 4.10, and every release from 4.22, refuse an unknown key in install-config; agent-config never allows ' +
    'one. The other releases drop the setting, so there it is a warning unless a required setting goes missing with ' +
    'it. Case does not matter in a key.',
  symptom:
    'Up to 4.9 there is nothing in the log, and the default takes the place of your setting. Later releases name the ' +
    'first such key after `unknown field`.',
  reports: [
    'https://github.com/openshift/openshift-docs/issues/14707',
    'https://github.com/openshift/installer/pull/10287',
  ],
  examples: [
    {
      wrong: 'proxy:\n  HTTP_PROXY: http://proxy.example.com:3128',
      right: 'proxy:\n  httpProxy: http://proxy.example.com:3128',
    },
    {
      release: '4.18',
      wrong: `
        networking:
          networkType: OVNKubernetes
          fips: false`,
      right: `
        networking:
          networkType: OVNKubernetes
        fips: false`,
    },
    { release: '4.18', wrong: 'metadata:\nname: edge', right: 'metadata:\n  name: edge' },
    { wrong: 'x-count: &count 3\ncontrolPlane:\n  replicas: *count', right: 'controlPlane:\n  replicas: 3' },
    { release: '4.13', wrong: 'imageDigestSources: []', right: 'imageContentSources: []' },
    { release: '4.12', wrong: 'cpuPartitioningMode: AllNodes', right: 'fips: false' },
  ],
})
