import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { REFUSALS } from '../../../../model/refusal.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { forObjects } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'

const selectorOf = ({ spec }: ManifestObject): Field => spec.child('nmStateConfigLabelSelector')

/** Whether the files leave no doubt that an InfraEnv passes over an NMStateConfig. */
function passesOver(infraEnv: ManifestObject, { labels }: ManifestObject): boolean {
  const selector = selectorOf(infraEnv)
  if (!selector.child('matchExpressions').isUnset) return false
  const differs = (wanted: Field): boolean => {
    const label = labels.child(wanted.name)
    return label.isAbsent || (label.isPresent && wanted.isPresent && label.text !== wanted.text)
  }
  return selector.child('matchLabels').count === 0 || selector.existing('matchLabels.*').some(differs)
}

function checkNetwork(network: ManifestObject, { report }: Context, { main, neighbours }: ManifestCluster): void {
  const all = neighbours.all('InfraEnv')
  // One that an InfraEnv selects belongs to the cluster of that.
  if (network !== main || network.isPartial || !all.every((infraEnv) => passesOver(infraEnv, network))) return
  const isForImage = network.reader === 'installer'
  const near = isForImage ? all : neighbours.within('InfraEnv', network.namespace)
  const isIdle = (infraEnv: ManifestObject): boolean =>
    neighbours.all('NMStateConfig').every((each) => passesOver(infraEnv, each))
  const infraEnv = near.length === 1 ? near[0] : near.find(isIdle)
  if (!infraEnv) return
  const selector = selectorOf(infraEnv)
  const wanted = selector.existing('matchLabels.*')
  if (isForImage && !wanted.length) return
  const unmet = wanted.filter(({ name, text }) => network.labels.child(name).text !== text)
  const label = network.labels.child(unmet[0]?.name ?? '')
  const changes = unmet.flatMap(({ name, text }) =>
    text && network.labels.child(name).isAbsent ? set(network.labels.child(name), text) : [],
  )
  const asked = unmet[0] ? `asks for ${unmet[0].label} to be ${unmet[0].shown}` : 'has no selector, and so takes none'
  report(label, `No InfraEnv here selects this NMStateConfig: ${infraEnv.name.shown} ${asked}.`, {
    ...(isForImage
      ? { severity: 'error', consequence: REFUSALS.agent }
      : { consequence: 'Unless one on the hub does, the host boots without these settings and falls back to DHCP.' }),
    related: { 'the selector': unmet[0] ?? selector },
    fix: near.length === 1 && unmet.length === 1 && changes.length ? fix('Add the label', ...changes) : undefined,
  })
}

/** The agent-based installer wants labels, and the very ones that the selector names. */
function checkEqualLabels(network: ManifestObject, { report }: Context, { neighbours }: ManifestCluster): void {
  if (network.reader !== 'installer' || network.isPartial) return
  const [infraEnv, another] = neighbours.all('InfraEnv')
  if (!infraEnv || another || infraEnv.isPartial) return
  const wanted = selectorOf(infraEnv).child('matchLabels')
  const details = { severity: 'error', consequence: REFUSALS.agent, related: { 'the selector': wanted } } as const
  if (network.labels.isUnset && wanted.isUnset) report(network.labels, 'This NMStateConfig has no label.', details)
  // Where a label is missing or differs, that is the fault.
  if (wanted.isSet && passesOver(infraEnv, network)) return
  for (const label of network.labels.existing('*').filter(({ name }) => wanted.child(name).isAbsent)) {
    report(label, `The selector of ${infraEnv.name.shown} lacks the label ${label.label}.`, { ...details, onKey: true })
  }
}

export default {
  id: 'link/selector',
  severity: 'warning',
  check: forObjects('NMStateConfig', checkNetwork, checkEqualLabels),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'An NMStateConfig should have the labels that the InfraEnv beside it selects.',
  why:
    'Only its labels tie it to a discovery image, and an InfraEnv without a selector takes none. The agent-based ' +
    'installer refuses one whose labels differ, so in `cluster-manifests/` the finding is an error.',
  symptom: 'The host boots, asks for an address by DHCP, and never reports to the hub.',
  reports: ['https://github.com/openshift/assisted-test-infra/pull/821'],
  examples: [
    mutate(
      {
        ...specOf('infra-env', 'nmStateConfigLabelSelector: { matchLabels: { site: edge } }'),
        'nm-state-config.yaml': 'metadata:\n  name: edge\n  labels:\n    site: edge',
      },
      '    site: edge',
      '    site: core',
    ),
  ],
})
