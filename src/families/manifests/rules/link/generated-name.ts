import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import { memoizedLatest } from '../../../../support/memoized.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { kustomizationIn } from '../../kustomize/kustomizations.ts'
import { mayBeOn, type ManifestObject } from '../../objects/object.ts'
import { ownObjectsOf } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'
import { secretReferencesOf } from '../common/secrets.ts'

const CONFIG_MAPS = ['extraManifestsRefs.*.name', 'manifestsConfigMapRefs.*.name', 'manifestsConfigMapRef.name']

/** The names to which a generator of a kustomization adds a hash. */
const hashedIn = memoizedLatest((root: Field) => {
  const keepsName = (options: Field): boolean => mayBeOn(options.child('disableNameSuffixHash'))
  const generated = keepsName(root.child('generatorOptions'))
    ? []
    : [...root.existing('configMapGenerator.*'), ...root.existing('secretGenerator.*')]
  const hashed = generated.filter((entry) => !keepsName(entry.child('options')) && entry.child('behavior').isUnset)
  return new Map(hashed.map((entry) => [`${entry.name} ${entry.child('name').text}`, entry.child('name')]))
})

function checkObject(object: ManifestObject, cluster: ManifestCluster, { report }: Context): void {
  const lister = object.source?.lister
  if (!lister || object.isPartial) return
  const { root } = kustomizationIn(lister.file)
  if (!root.child('configMapGenerator').isSet && !root.child('secretGenerator').isSet) return
  const hashed = hashedIn(root)
  const references = {
    configMapGenerator: CONFIG_MAPS.flatMap((pattern) => object.spec.existing(pattern)),
    secretGenerator: secretReferencesOf(cluster, object).map(({ name }) => name),
  }
  for (const [generator, names] of Object.entries(references)) {
    for (const name of names) {
      const entry = name.text && hashed.get(`${generator} ${name.text}`)
      if (!entry) continue
      report(name, `Kustomize adds a hash to the name ${name.shown}, but not to this reference.`, {
        consequence: 'The object is not found, so the install does not start.',
        help: 'Set `disableNameSuffixHash: true` under `generatorOptions`.',
        related: { 'the generator': entry },
      })
    }
  }
}

export default {
  id: 'link/generated-name',
  severity: 'warning',
  check(cluster, context) {
    for (const object of ownObjectsOf(cluster)) checkObject(object, cluster, context)
  },
} satisfies Rule<ManifestCluster>

const sample = (): Record<string, string> => ({
  'kustomization.yaml': `
    resources: [cluster-instance.yaml]
    configMapGenerator: [{ name: extra, literals: [a=b] }]
    generatorOptions: { disableNameSuffixHash: true }`,
  ...specOf('cluster-instance', 'extraManifestsRefs: [{ name: extra }]'),
})

export const page = (): Page => ({
  summary: 'A ConfigMap or Secret that kustomize generates for a cluster must keep its name.',
  why:
    'Kustomize adds a hash to the name of what it generates, and rewrites only the references of the kinds that it ' +
    'knows. Those of a hub are not among them.',
  examples: [mutate(sample(), 'true', 'false')],
})
