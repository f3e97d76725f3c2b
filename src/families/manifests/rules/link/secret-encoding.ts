import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { ownObjectsOf } from '../common/objects.ts'
import { secret, specOf } from '../common/sample.ts'
import { secretReferencesOf } from '../common/secrets.ts'

/** Go's decoder skips line breaks, and insists on the padding. */
function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '')
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined)
}

export default {
  id: 'link/secret-encoding',
  severity: 'warning',
  check(cluster, { report }) {
    const among = cluster.companions('Secret')
    if (among.isEmpty) return
    const references = ownObjectsOf(cluster).flatMap((object) => secretReferencesOf(cluster, object))
    const secrets = references.map(({ name, namespace }) => among.find('Secret', name, namespace))
    for (const found of new Set(secrets)) {
      // SOPS encrypts the values in place.
      if (!found || found.root.child('sops').isSet) continue
      for (const entry of found.root.existing('data.*')) {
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

const host = (): Record<string, string> =>
  specOf('bare-metal-host', 'bmc: { address: 192.168.50.10, credentialsName: edge-bmc }')

export const page = (): Page => {
  const plain = secret('edge-bmc', 'username: admin\n  password: <password>')
  const misplaced = Object.entries(plain).map(([path, text]) => [path, text.replace('stringData', 'data')] as const)
  return {
    summary: 'The `data` of a Secret that a manifest names is base64.',
    why:
      'Kubernetes decodes each entry of `data`, and refuses a Secret with one that it cannot decode. Plain text goes ' +
      'under `stringData`. This only warns, since such a value may be replaced before the Secret is applied.',
    examples: [{ wrong: { ...host(), ...Object.fromEntries(misplaced) }, right: { ...host(), ...plain } }],
  }
}
