import { mutate } from '../../../../model/example.ts'
import { renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { overridesIn } from '../../json/texts.ts'
import { SERVICE_REFUSES } from '../common/objects.ts'
import { intentOf } from '../manifest/common/intent.ts'
import { describeType } from '../manifest/common/types.ts'
import { forAssistedTexts } from './common/texts.ts'

export default {
  id: 'json/overrides',
  severity: 'error',
  check: forAssistedTexts('overrides', (text, { report }) => {
    for (const fault of overridesIn(text).faults) {
      const { field } = fault
      if (fault.kind === 'type') {
        const [problem, details] = describeType(fault)
        report(field, problem, { ...details, ...SERVICE_REFUSES })
        continue
      }
      const meant = intentOf(fault)
      const name = meant && meant.parent === field.parent && meant.isAbsent ? String(meant.step) : undefined
      report(field, `The overrides cannot set ${field.label} under ${field.parent?.label}.`, {
        ...SERVICE_REFUSES,
        onKey: true,
        help: name ? `Did you mean ${quote(name)}?` : 'The assisted service knows only a part of install-config.',
        fix: name ? renameTo(field, name) : undefined,
      })
    }
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'Install-config overrides may hold only the keys that the assisted service knows, with their types.',
  why:
    'The service reads them into its own, smaller model of install-config, and refuses any other key at any depth, ' +
    'even one that the installer has, such as `publish`. The case of a key does not matter. The rules on ' +
    'capabilities, FIPS, mirrors and the trust bundle apply to the values.',
  examples: [
    mutate(`spec:\n  installConfigOverrides: '{"capabilities":{"baselineCapabilitySet":"vCurrent"}}'`, 'ties', 'tes'),
    mutate(`spec:\n  installConfigOverrides: '{"fips":false}'`, 'false', '"false"'),
  ],
})
