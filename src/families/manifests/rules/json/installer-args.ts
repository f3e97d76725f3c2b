import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { INSTALLER_FLAGS } from '../../facts/overrides.ts'
import { forAssistedTexts } from './common/texts.ts'

const VALUE = /^[\w@!#$%*()+-=";':{}[\]]+$/
const consequence = 'The host is refused its arguments, so the install does not go on.'

function faultOf({ scalar }: Field): string | undefined {
  if (typeof scalar !== 'string') return 'is not a string'
  if (!scalar.startsWith('-'))
    return VALUE.test(scalar) ? undefined : 'is empty, or has a space or another character that is refused'
  return INSTALLER_FLAGS.includes(scalar) ? undefined : 'is not one of the options that are passed on'
}

export default {
  id: 'json/installer-args',
  severity: 'error',
  check: forAssistedTexts('arguments', ({ holder, root }, { report }) => {
    if (root.scalar === null) return
    if (root.value?.kind !== 'list')
      return report(root, `${holder.label} must be a JSON list of strings.`, { consequence })
    for (const [index, item] of root.children.entries()) {
      const fault = item.isUnknown ? undefined : faultOf(item)
      if (!fault) continue
      const meant = item.text?.startsWith('-') ? nearest(item.text, INSTALLER_FLAGS) : undefined
      report(item, `Item ${index + 1} of ${holder.label} ${fault}.`, {
        consequence,
        help: `Each option and value is one string. The options are ${quoteAll(INSTALLER_FLAGS, 'and')}.`,
        fix: meant ? setTo(item, meant) : undefined,
        subject: String(index),
      })
    }
  }),
} satisfies Rule<ManifestCluster>

const ARGUMENTS = {
  'bare-metal-host.yaml': `
    metadata:
      name: edge
      annotations:
        bmac.agent-install.openshift.io/installer-args: '["--append-karg", "nosmt"]'`,
}

export const page = (): Page => ({
  summary: 'Installer arguments are a JSON list of strings, with only the options that the assisted service passes on.',
  why: 'An option and its value are two strings, and a value has no spaces. Kernel arguments follow `--append-karg`.',
  examples: [mutate(ARGUMENTS, '-karg', '-kargs'), mutate(ARGUMENTS, '["--append-karg", "nosmt"]', '{"nosmt": true}')],
})
