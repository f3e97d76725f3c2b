import { isBase64 } from '../../../../formats/base64.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { hostWithLogin } from '../common/sample.ts'
import { secretsNamedBy } from '../common/secrets.ts'

export default {
  id: 'link/secret-encoding',
  severity: 'warning',
  check(cluster, { report }) {
    for (const { root } of new Set(secretsNamedBy(cluster).map(([, secret]) => secret))) {
      // SOPS encrypts the values in place.
      if (root.child('sops').isSet) continue
      for (const entry of root.existing('data.*')) {
        if (!entry.text || isBase64(entry.text)) continue
        report(entry, `${entry.label} under \`data\` is not base64.`, {
          consequence: 'The hub refuses the Secret.',
          help: 'Encode the value, or move it under `stringData`.',
          onKey: true,
        })
      }
    }
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The `data` of a Secret that a manifest names is base64.',
  why:
    'Kubernetes decodes each entry of `data`, and refuses a Secret with one that it cannot decode. Plain text goes ' +
    'under `stringData`. This only warns, since such a value may be replaced before the Secret is applied.',
  examples: [{ wrong: hostWithLogin('data'), right: hostWithLogin() }],
})
