import { GATES } from '../../../../model/facts/features.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quote } from '../../../../support/quote.ts'
import { append, set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { GATED_SETTINGS, PREVIEW, type GatedSetting } from '../../facts/gated-settings.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { isGateOn } from '../../load/gates.ts'
import { bySections } from '../../load/sections.ts'

const gatedSettingsFor = bySections(GATED_SETTINGS)

/** What would allow the setting, if the gate is known to be off. */
function remedyFor(gate: string, cluster: InstallCluster, target: Target): string | undefined {
  const featureSet = cluster.config.child('featureSet')
  if (gate === PREVIEW) {
    return featureSet.isUnknown || featureSet.text === PREVIEW ? undefined : `\`featureSet: ${PREVIEW}\``
  }
  if (isGateOn(cluster, gate, target) !== false) return undefined
  const byName = `${quote(`${gate}=true`)} in \`featureGates\``
  if (featureSet.text === 'CustomNoUpgrade') return `${byName}, since a custom set has only the gates that it names`
  const preview = Object.entries(GATES[gate] ?? {}).find(([, releases]) => target.isRelease(releases))?.[0]
  return preview === undefined || preview === 'CustomNoUpgrade'
    ? `${byName} with \`CustomNoUpgrade\``
    : `\`featureSet: ${preview}\`, or ${byName} with \`CustomNoUpgrade\``
}

function firstUse(config: Field, { at, when }: GatedSetting): Field | undefined {
  for (const pattern of at) {
    for (const use of config.existing(pattern)) if (use.isSet && use.isWritten && (when?.(use) ?? true)) return use
  }
  return undefined
}

export default {
  id: 'feature/gated',
  severity: 'error',
  widens: 'support',
  check(cluster, { report, target }) {
    const { config } = cluster
    const reported = new Set<string>()
    for (const gated of gatedSettingsFor(cluster.sections)) {
      const { when, gates } = gated
      const field = firstUse(config, gated)
      const gate = field && target.pick(gates)
      const remedy = gate && !reported.has(gate) && remedyFor(gate, cluster, target)
      if (!remedy) continue
      reported.add(gate)
      const setting =
        field.text === undefined
          ? `${field.label}${when ? ' as written here' : ''}`
          : `${field.label} with ${field.shown}`
      const isCustom = gate !== PREVIEW && config.child('featureSet').text === 'CustomNoUpgrade'
      report(field, `${setting} is behind a feature gate.`, {
        consequence: `The installer stops unless the file has ${remedy}.`,
        fix: isCustom ? fix(`Turn on ${quote(gate)}`, append(config.child('featureGates'), `${gate}=true`)) : undefined,
        offers: [
          fix(`Use ${quote(PREVIEW)}, which rules out upgrades`, set(config.child('featureSet'), PREVIEW)),
          removalOf(field),
        ],
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A setting that is still in preview needs its feature gate.',
  why:
    'The installer refuses the setting until a feature set turns the gate on. Such a cluster can never be upgraded, ' +
    'so the fix is offered only where the set is already `CustomNoUpgrade`.',
  examples: [
    {
      release: '4.22',
      wrong: 'osImageStream: rhel-10',
      right: 'featureSet: TechPreviewNoUpgrade\nosImageStream: rhel-10',
    },
    {
      release: '4.22',
      wrong: 'osImageStream: rhel-10\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- DualReplica=true',
      right: 'osImageStream: rhel-10\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- DualReplica=true\n- OSStreams=true',
    },
  ],
})
