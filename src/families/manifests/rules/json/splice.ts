import { mutate } from '../../../../model/example.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { hasStockTemplates } from '../../plan/site.ts'
import { forAssistedTexts } from './common/texts.ts'

const consequence = 'The objects of the cluster cannot be rendered.'

const checkApostrophe = forAssistedTexts('all', ({ holder }, { report }, cluster) => {
  if (!holder.text?.replaceAll("''", '').includes("'") || !hasStockTemplates(cluster)) return
  report(holder, `${holder.label} has an apostrophe, but the stock template puts the text between single quotes.`, {
    consequence,
    help: 'Use the JSON escape of the character, a backslash and u0027.',
  })
})

/** The network type is put in front of the first member, unless the text is parsed and written anew. */
const checkOpening = forAssistedTexts('overrides', ({ holder, root, fault }, { report }, { form, settings }) => {
  const mode = settings.child('cpuPartitioningMode')
  if (form !== 'site' || fault || mode.isUnknown || mode.text === 'AllNodes') return
  if (root.value?.kind !== 'map' || root.child('networking').isPresent) return
  const isEmpty = root.count === 0
  if (!isEmpty && holder.text?.startsWith('{')) return
  const flaw = isEmpty ? 'has no member' : 'starts with white space'
  report(holder, `${holder.label} ${flaw}, so the network type cannot be joined to it.`, {
    consequence,
    fix: isEmpty ? removalOf(holder) : undefined,
    subject: 'opening',
  })
})

export default {
  id: 'json/splice',
  severity: 'error',
  check: allOf(checkApostrophe, checkOpening),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The JSON of a ClusterInstance or SiteConfig must survive being pasted into other text.',
  why:
    'The stock templates of a ClusterInstance put each JSON text between single quotes, so an apostrophe ends it. ' +
    'Both kinds join the network type to the overrides as text, which fails on `{}` and on leading white space.',
  examples: [
    mutate(`spec:\n  ignitionConfigOverride: |\n    {"ignition":{"version":"3.2.0"},"note":"it is"}`, 'it is', "it's"),
    { wrong: "spec:\n  clusterType: SNO\n  installConfigOverrides: '{}'", right: 'spec:\n  clusterType: SNO' },
  ],
})
