import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { Field } from '../../../../syntax/field.ts'
import { unknownAt } from '../../../../syntax/value.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { SERVICE_REFUSES } from '../common/objects.ts'
import { forTexts } from './common/texts.ts'

const IGNORED = { severity: 'warning', consequence: 'The rest has no effect.' } as const

const checkSyntax = forTexts('all', ({ purpose, holder, root, fault }, { report }, { form }) => {
  if (!fault) return
  const { place, problem, repair } = fault
  // The service reads the first value of the overrides, and no further.
  const outcome = purpose === 'overrides' && root.isPresent ? IGNORED : SERVICE_REFUSES
  const where = new Field(unknownAt(place), holder.parent, holder.step)
  report(where, `${holder.label} is not JSON: ${problem}.`, {
    ...(form === 'site' ? {} : outcome),
    fix: repair && fix(repair.title, () => repair.edits),
  })
})

export default {
  id: 'json/syntax',
  severity: 'error',
  check: checkSyntax,
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'Install-config overrides, Ignition overrides and installer arguments must be JSON.',
  why:
    'To the schema they are plain strings, so nothing looks inside until the cluster is made. JSON has no trailing ' +
    'commas, single quotes, comments or numbers such as `0644`. The finding is on the line of the fault.',
  examples: [
    mutate(`spec:\n  installConfigOverrides: '{"fips":false}'`, '}', ',}'),
    mutate(
      'spec:\n  installConfigOverrides: |\n    {"networking": {\n      "networkType": "OVNKubernetes"}}',
      '}}',
      '}',
    ),
    mutate({ 'infra-env.yaml': `spec:\n  ignitionConfigOverride: '{"ignition":{"version":"3.2.0"}}'` }, '}}', '}}}'),
  ],
})
