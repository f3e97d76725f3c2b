import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { rename } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { hostWithLogin } from '../common/sample.ts'
import { entryOf, secretsNamedBy, type SecretReference } from '../common/secrets.ts'

const OTHER_WORDS: Readonly<Record<string, RegExp>> = {
  username: /^(?:user|login|user_?name)$/i,
  password: /^(?:pass|passwd|pwd)$/i,
  '.dockerconfigjson': /^\.?(?:docker-?config(?:\.?json)?|pull-?secret(?:\.json)?)$/i,
  'install-config.yaml': /^install-?config(?:\.ya?ml)?$/i,
}

function checkEntries({ name, keys, owner }: SecretReference, secret: ManifestObject, { report }: Context): void {
  const entries = [...secret.root.existing('data.*'), ...secret.root.existing('stringData.*')]
  // One without entries is there for some controller to fill.
  if (owner.isPartial || !entries.length) return
  const missing = keys.filter((key) => entryOf(secret, key).isAbsent)
  if (!missing[0]) return
  const meant = (key: string): Field[] =>
    entries.filter((entry) => OTHER_WORDS[key]?.test(entry.name) || nearest(entry.name, [key]))
  const renames = missing.flatMap((key) => meant(key).map((entry) => rename(entry, key)))
  report(name, `The Secret ${name.shown} has no ${quoteAll(missing)}.`, {
    consequence: 'It is read under that very key, so the install does not start.',
    related: { 'the entries of the Secret': meant(missing[0])[0] ?? entries[0] },
    fix: renames.length === missing.length ? fix(`Rename to ${quoteAll(missing, 'and')}`, ...renames) : undefined,
  })
}

export default {
  id: 'link/secret-keys',
  severity: 'error',
  check(cluster, context) {
    for (const [reference, secret] of secretsNamedBy(cluster)) checkEntries(reference, secret, context)
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A Secret that a manifest names must have the entries that are read from it.',
  why:
    'The login of a BMC has `username` and `password`, a pull secret `.dockerconfigjson`, the install-config of ' +
    'Hive `install-config.yaml`, and the SSH key of a hosted cluster `id_rsa.pub`. A Secret that is not in Git is ' +
    'not judged.',
  reports: ['https://github.com/openshift/hive/issues/1168'],
  examples: [mutate(hostWithLogin(), 'username', 'user')],
})
