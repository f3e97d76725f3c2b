import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

const secretWith = (indicator: string): string => `
  apiVersion: v1
  kind: Secret
  stringData:
    install-config.yaml:${indicator}
      apiVersion: v1
      baseDomain: example.com
      metadata: { name: edge }
      platform: { none: {} }`

export default { id: 'syntax/secret-entry', severity: 'error' } satisfies RuleHeader

export const page = (): Page => ({
  summary: 'An install-config in a Secret or ConfigMap must be written as its section demands.',
  why:
    "A Secret's `data` holds base64 and its `stringData` plain text. A ConfigMap's `data` holds plain text. Kubernetes " +
    'refuses an entry of another form, or passes on something that the installer cannot read.',
  examples: [
    {
      wrong: { 'secret.yaml': secretWith('') },
      right: { 'secret.yaml': secretWith(' |') },
    },
  ],
})
