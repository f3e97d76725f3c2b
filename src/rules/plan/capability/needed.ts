import type { ReleaseRange } from '../../../formats/release.ts'
import { isCapabilityOn } from '../../../model/capabilities.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Platform } from '../../../model/platform.ts'
import { REFUSALS } from '../../../model/refusal.ts'
import { fix, type Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { groupBy } from '../../../support/grouping.ts'
import { quote, quoteAll } from '../../../support/quote.ts'
import { append } from '../../../syntax/change.ts'

interface Need {
  readonly capability: string
  readonly releases: ReleaseRange
  /** In these releases the installer checks it only under the baseline `None`. */
  readonly onlyUnderNone?: ReleaseRange
  /** What needs it, in words, if anything does. */
  readonly by: (plan: Plan, isOn: (capability: string) => boolean, target: Target) => string | false
}

function platformsOtherThan(...names: Platform[]): Need['by'] {
  return ({ platform }) => platform !== undefined && !names.includes(platform) && `platform ${quote(platform)}`
}

function capability(name: string): Need['by'] {
  return (_, isOn) => isOn(name) && quote(name)
}

const PROVISIONED = platformsOtherThan('none', 'external')

/** A capability comes before those that it needs in turn. */
const NEEDS: readonly Need[] = [
  { capability: 'Ingress', releases: '4.16+', by: () => 'every cluster' },
  { capability: 'CloudCredential', releases: '4.15+', by: platformsOtherThan('none', 'baremetal') },
  { capability: 'CloudControllerManager', releases: '4.16+', by: platformsOtherThan('none', 'baremetal', 'external') },
  {
    capability: 'CloudControllerManager',
    releases: '4.16+',
    by: ({ cloudController }) => cloudController?.text === 'External' && 'an external cloud controller',
  },
  {
    capability: 'OperatorLifecycleManager',
    releases: '4.15+',
    onlyUnderNone: '4.15-4.16',
    by: capability('marketplace'),
  },
  {
    capability: 'baremetal',
    releases: '4.16+',
    by: ({ platform }) => platform === 'baremetal' && 'platform `baremetal`',
  },
  { capability: 'MachineAPI', releases: '4.14-4.16', by: capability('baremetal') },
  {
    capability: 'MachineAPI',
    releases: '4.14+',
    by: (plan, isOn, target) => PROVISIONED(plan, isOn, target) && target.isMethod('ipi') && '`create cluster`',
  },
]

interface Lack {
  readonly user: string
  readonly isRefused: boolean
}

/** Each capability that is off but needed, with what needs it. */
function missingIn(plan: Plan, target: Target): Map<string, Lack> {
  const missing = new Map<string, Lack>()
  const isNone = plan.capabilities.child('baselineCapabilitySet').text === 'None'
  const isOn = (name: string): boolean => missing.has(name) || isCapabilityOn(plan.capabilities, name, target) === true
  for (const { capability: name, releases, onlyUnderNone, by } of NEEDS) {
    if (missing.has(name) || isCapabilityOn(plan.capabilities, name, target) !== false || !target.isRelease(releases))
      continue
    const user = by(plan, isOn, target)
    if (user) missing.set(name, { user, isRefused: isNone || !onlyUnderNone || !target.isRelease(onlyUnderNone) })
  }
  return missing
}

export default {
  id: 'capability/needed',
  severity: 'error',
  releases: '4.1+',
  check(plan, { report, target }) {
    if (!plan.capabilities.isPresent) return
    const missing = missingIn(plan, target)
    if (!missing.size) return
    const baseline = plan.capabilities.child('baselineCapabilitySet')
    const added = plan.capabilities.child('additionalEnabledCapabilities')
    const namesByUser = groupBy(missing.keys(), (name) => missing.get(name)?.user)
    const clauses = Array.from(namesByUser, ([user, names]) => `${user} needs ${quoteAll(names, 'and')}`)
    const problem = `The baseline ${baseline.shown} and its additions leave out too much: ${clauses.join('; ')}.`
    const isRefused = [...missing.values()].some((lack) => lack.isRefused)
    report(baseline, problem, {
      consequence: isRefused
        ? REFUSALS.installer
        : 'The installer lets it through, but the cluster may never become ready.',
      severity: isRefused ? 'error' : 'warning',
      fix: fix(`Add ${quoteAll(missing.keys(), 'and')}`, append(added, ...missing.keys())),
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The capabilities that the platform or another capability needs must be on.',
  why:
    'An old baseline leaves out all that became optional later, so a file that installs today can fail with the next ' +
    'release: from 4.16, `None` and `v4.11` to `v4.15` all lack `Ingress`.',
  examples: [
    {
      wrong: `
        platform:
          none: {}
        capabilities:
          baselineCapabilitySet: None
          additionalEnabledCapabilities:
          - marketplace`,
      right: `
        platform:
          none: {}
        capabilities:
          baselineCapabilitySet: None
          additionalEnabledCapabilities:
          - marketplace
          - Ingress
          - OperatorLifecycleManager`,
    },
  ],
})
