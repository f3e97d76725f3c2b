import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, fix, type Check, type Fix, type Rule } from '../../../../model/rule.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import { move, remove, rename, set } from '../../../../syntax/change.ts'
import { toPlain } from '../../../../syntax/value.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import type { Conversion } from '../../load/convert.ts'
import { isHidden } from '../../load/decode.ts'
import { MERGED_KEYS } from '../../load/deprecations.ts'
import { repeatsOldValue } from '../../load/succession.ts'
import { rewritable } from './common/rewritable.ts'

function convertingFix({ old, successor, replacement, deprecation }: Conversion): Fix | undefined {
  const title = `Replace with ${quote(deprecation.successor)}`
  const isSibling = !deprecation.successor.includes('.')
  if (!deprecation.reshape) return fix(title, isSibling ? rename(old, deprecation.successor) : move(old, successor))
  const plain = toPlain(replacement)
  if (plain === undefined || !old.value || rewritable(old.value) === undefined) return undefined
  return isSibling
    ? fix(title, rename(old, deprecation.successor), set(old, plain))
    : fix(title, remove(old), set(successor, plain))
}

const checkConversions: Check<InstallCluster> = ({ conversions }, { report, target }) => {
  for (const conversion of conversions) {
    const { old, successor, deprecation } = conversion
    if (!old.value || isHidden(old.value) || !target.isRelease(deprecation.releases)) continue
    const problem = `${old.label} is deprecated in favour of ${quote(deprecation.successor)}`
    if (!successor.isSet) {
      report(old, `${problem}.`, { onKey: true, fix: successor.isUnset ? convertingFix(conversion) : undefined })
      continue
    }
    const removal = repeatsOldValue(conversion) ? removalOf(old) : undefined
    report(old, `${problem}, which is set too.`, {
      consequence: 'The new key takes its place.',
      onKey: true,
      related: { 'the new key': successor },
      fix: removal,
    })
  }
}

const checkGroups: Check<InstallCluster> = ({ config }, { report, target }) => {
  for (const { platform, releases, successor, keys } of MERGED_KEYS) {
    const section = config.child('platform').child(platform)
    if (!section.isPresent) continue
    const used = keys.map((key) => section.child(key)).filter((field) => field.isWritten && !field.isUnset)
    if (!used[0] || !target.isRelease(releases)) continue
    const names = used.map((field) => field.name)
    const verb = used.length > 1 ? 'are' : 'is'
    report(used[0], `${quoteAll(names, 'and')} ${verb} deprecated in favour of ${quote(successor)}.`, { onKey: true })
  }
}

export default {
  id: 'key/deprecated',
  severity: 'warning',
  yieldsTo: ['key/conflict'],
  check: allOf(checkConversions, checkGroups),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A key that has been replaced should give way to the new one.',
  why:
    'The installer still converts the old key, but a later release may drop it, and where both are set the old one ' +
    'is mostly ignored.',
  examples: [
    { wrong: 'networking:\n  type: OVNKubernetes', right: 'networking:\n  networkType: OVNKubernetes' },
    {
      wrong: 'networking:\n  machineCIDR: 10.0.0.0/16',
      right: 'networking:\n  machineNetwork:\n    - cidr: 10.0.0.0/16',
    },
    {
      wrong: `
        platform:
          aws:
            amiID: ami-0a1b2c3d4e5f6a7b8
            region: eu-west-1`,
      right: `
        platform:
          aws:
            region: eu-west-1
            defaultMachinePlatform:
              amiID: ami-0a1b2c3d4e5f6a7b8`,
    },
  ],
})
