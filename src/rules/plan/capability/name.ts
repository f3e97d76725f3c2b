import { BASELINES, capabilityReleases, FIRST_BASELINES } from '../../../model/facts/features.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { fix, type Fix, type Rule } from '../../../model/rule.ts'
import { lazyTable } from '../../../model/table/lazy-table.ts'
import { choicesByRelease, type Row } from '../../../model/table/row.ts'
import { remove } from '../../../syntax/change.ts'
import type { Field } from '../../../syntax/field.ts'

const checkNames = lazyTable(
  ({ capabilities }: Plan) => (capabilities.isPresent ? [capabilities] : []),
  (): Row[] => [
    {
      at: 'baselineCapabilitySet',
      required: true,
      oneOfByRelease: choicesByRelease(Object.entries(BASELINES)),
      aliases: { 'v4.19': 'v4.18', 'v4.20': 'v4.18', 'v4.21': 'v4.18', 'v4.22': 'v4.18' },
    },
    {
      at: 'additionalEnabledCapabilities.*',
      required: true,
      oneOfByRelease: choicesByRelease(Object.entries(capabilityReleases())),
      aliases: { olm: 'OperatorLifecycleManager', samples: 'openshift-samples' },
    },
  ],
)

/** A capability of a later release cannot be turned off yet, so a later baseline, or none at all, means everything. */
function keepingAllOn(field: Field): Fix | undefined {
  const { text = '' } = field
  if (field.step === 'baselineCapabilitySet') {
    return field.isUnset || Object.hasOwn(BASELINES, text) ? setTo(field, 'vCurrent') : undefined
  }
  return Object.hasOwn(FIRST_BASELINES, text) ? fix(`Remove ${field.shown}`, remove(field)) : undefined
}

export default {
  id: 'capability/name',
  severity: 'error',
  widens: 'names',
  releases: '4.1+',
  check: (plan, context) =>
    checkNames(plan, {
      ...context,
      report: (field, problem, details) =>
        context.report(field, problem, { ...details, fix: details?.fix ?? keepingAllOn(field) }),
    }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The baseline and each added capability must be ones that the release has.',
  why:
    'A `capabilities` section needs a baseline. Names are matched exactly, and their case is uneven: `marketplace`, ' +
    'but `Console`. There is no baseline after `v4.18`, so only `vCurrent` holds the capabilities of 4.23 and 5.0.',
  examples: [
    {
      release: '4.16',
      wrong: 'capabilities:\n  baselineCapabilitySet: v4.18',
      right: 'capabilities:\n  baselineCapabilitySet: vCurrent',
    },
    {
      release: '4.13',
      wrong: 'capabilities:\n  baselineCapabilitySet: None\n  additionalEnabledCapabilities: [Console, Build]',
      right: 'capabilities:\n  baselineCapabilitySet: None\n  additionalEnabledCapabilities: [Console]',
    },
    {
      wrong: 'capabilities:\n  baselineCapabilitySet: v4.17\n  additionalEnabledCapabilities:\n  - Marketplace',
      right: 'capabilities:\n  baselineCapabilitySet: v4.17\n  additionalEnabledCapabilities:\n  - marketplace',
    },
    { wrong: 'capabilities:\n  baselineCapabilitySet: v4.20', right: 'capabilities:\n  baselineCapabilitySet: v4.18' },
  ],
})
