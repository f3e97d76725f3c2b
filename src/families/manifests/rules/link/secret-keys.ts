import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { rename } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { ownObjectsOf } from '../common/objects.ts'
import { secret, specOf } from '../common/sample.ts'
import { entryOf, secretReferencesOf, type SecretReference } from '../common/secrets.ts'

const OTHER_WORDS: Readonly<Record<string, RegExp>> = {
  username: /^(?:user|login|user_?name)$/i,
  password: /^(?:pass|passwd|pwd)$/i,
  '.dockerconfigjson': /^\.?(?:docker-?config(?:\.?json)?|pull-?secret(?:\.json)?)$/i,
  'install-config.yaml': /^install-?config(?:\.ya?ml)?$/i,
}

function checkReference(
  { name, namespace, keys, owner }: SecretReference,
  { companions }: ManifestCluster,
  context: Context,
): void {
  const found = keys.length && !owner.isPartial ? companions('Secret').find('Secret', name, namespace) : undefined
  const entries = found ? [...found.root.existing('data.*'), ...found.root.existing('stringData.*')] : []
  // One without entries is there for some controller to fill.
  if (!found || !entries.length) return
  const missing = keys.filter((key) => entryOf(found, key).isAbsent)
  if (!missing[0]) return
  const meant = (key: string): Field[] =>
    entries.filter((entry) => OTHER_WORDS[key]?.test(entry.name) || nearest(entry.name, [key]))
  const renames = missing.flatMap((key) => meant(key).map((entry) => rename(entry, key)))
  context.report(name, `The Secret ${name.shown} has no ${quoteAll(missing)}.`, {
    consequence: 'It is read under that very key, so the install does not start.',
    related: { 'the entries of the Secret': meant(missing[0])[0] ?? entries[0] },
    fix: renames.length === missing.length ? fix(`Rename to ${quoteAll(missing, 'and')}`, ...renames) : undefined,
  })
}

export default {
  id: 'link/secret-keys',
  severity: 'error',
  check(cluster, context) {
    if (cluster.companions('Secret').isEmpty) return
    for (const object of ownObjectsOf(cluster))
      for (const reference of secretReferencesOf(cluster, object)) checkReference(reference, cluster, context)
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A Secret that a manifest names must have the entries that are read from it.',
  why:
    'The login of a BMC has `username` and `password`, a pull secret `.dockerconfigjson`, the install-config of ' +
    'Hive `install-config.yaml`, and the SSH key of a hosted cluster `id_rsa.pub`. A Secret that is not in Git is ' +
    'not judged.',
  reports: ['https://github.com/openshift/hive/issues/1168'],
  examples: [
    mutate(
      {
        ...specOf('bare-metal-host', 'bmc: { address: 192.168.50.10, credentialsName: edge-bmc }'),
        ...secret('edge-bmc', 'username: admin\n  password: <password>'),
      },
      'username',
      'user',
    ),
  ],
})
