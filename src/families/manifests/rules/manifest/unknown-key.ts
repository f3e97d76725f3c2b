import { mutate } from '../../../../model/example.ts'
import { renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Details, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { move } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { Reader } from '../../objects/object.ts'
import { intentOf, isSameField } from './common/intent.ts'

const CONSEQUENCES: Readonly<Record<Reader, string>> = {
  hub: 'The hub drops it, or refuses the object if it is applied strictly.',
  generator: 'It has no effect.',
  installer: 'The agent-based installer stops on a key that it does not know.',
}

function adviceFor(field: Field, meant: Field | undefined): Details {
  if (!meant?.parent) return {}
  const name = String(meant.step)
  if (meant.parent === field.parent)
    return { help: `Did you mean ${quote(name)}?`, fix: meant.isAbsent ? renameTo(field, name) : undefined }
  const section = quote(meant.parent.path)
  return { help: `It belongs under ${section}.`, fix: fix(`Move under ${section}`, move(field, meant)) }
}

export default {
  id: 'manifest/unknown-key',
  severity: 'warning',
  check({ objects }, { report }) {
    for (const { kind, reader, faults, isPartial } of objects) {
      const missing = faults.filter((fault) => fault.kind === 'missing')
      for (const fault of faults.filter((each) => each.kind === 'unknown')) {
        const [{ field }, meant] = [fault, intentOf(fault)]
        // The agent-based installer pays no heed to case.
        if (reader === 'installer' && meant?.path.toLowerCase() === field.path.toLowerCase()) continue
        const isNeeded = reader === 'hub' && !isPartial && missing.some((each) => isSameField(each.field, meant))
        const where = field.parent?.path ? `under ${quote(field.parent.path)}` : 'at its top'
        report(field, `${kind} has no key ${field.label} ${where}.`, {
          onKey: true,
          severity: isNeeded ? 'error' : 'warning',
          consequence: isNeeded ? 'The hub refuses the object, as it lacks a required key.' : CONSEQUENCES[reader],
          ...adviceFor(field, meant),
        })
      }
    }
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'Every key of a manifest must be one that its kind has, in the same case.',
  why:
    '`kubectl apply` refuses an unknown key, but Argo CD and the SiteConfig generator drop it without a word, so the ' +
    'cluster is installed without the setting. A key counts as known if any supported hub has it. The finding is an ' +
    'error where the key stands for one that is required.',
  examples: [
    mutate('spec:\n  holdInstallation: true', 'holdInstallation', 'holdinstallation'),
    mutate('spec:\n  baseDomain: example.com', 'baseDomain', 'baseDomian'),
    {
      wrong: 'spec:\n  proxy:\n    noProxy: .example.com\n    holdInstallation: true',
      right: 'spec:\n  proxy:\n    noProxy: .example.com\n  holdInstallation: true',
    },
  ],
})
