import type { Format } from '../../../../formats/format.ts'
import { DNS_SUBDOMAIN } from '../../../../formats/name.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { ANNOTATION_KEY, DNS_LABEL, LABEL_KEY, LABEL_VALUE, SITE_LABELS } from '../common/names.ts'
import { refusalIn } from './common/faults.ts'

function checker(object: ManifestObject, { report }: Context): (field: Field, format: Format) => void {
  return (field, { expected, test, repair }) => {
    if (field.text === undefined || test(field.text)) return
    const repaired = repair?.(field.text)
    report(field, `${field.label} is ${field.shown}, but must be ${expected}.`, {
      ...refusalIn(object),
      // Other objects may refer to a name, so there is no fix.
      help: repaired && test(repaired) ? 'Write it in lower case, here and wherever it is referred to.' : undefined,
    })
  }
}

function checkObject(object: ManifestObject, context: Context): void {
  const { root, kind, name, namespace, labels, annotations } = object
  const check = checker(object, context)
  if (name.isUnset && root.get('metadata.generateName').isUnset)
    context.report(name, `${kind} needs \`name\` under \`metadata\`.`, refusalIn(object))
  check(name, DNS_SUBDOMAIN)
  // A kustomization's namespace is not in this file, and an image set has none.
  if (namespace.value?.file === root.value?.file && kind !== 'ClusterImageSet') check(namespace, DNS_LABEL)
  for (const label of labels.children) check(label, LABEL_VALUE)
  for (const member of [...labels.children, ...annotations.children]) {
    if ((member.parent === annotations ? ANNOTATION_KEY : LABEL_KEY).test(member.name)) continue
    context.report(member, `${member.label} cannot be a key of ${member.parent?.label}.`, {
      ...refusalIn(object),
      onKey: true,
      help: `A key is ${LABEL_KEY.expected}.`,
    })
  }
}

export default {
  id: 'manifest/metadata',
  severity: 'error',
  check({ objects, form, main, settings }, context) {
    for (const object of objects) if (object.reader === 'hub') checkObject(object, context)
    if (form !== 'site') return
    const check = checker(main, context)
    for (const label of SITE_LABELS.flatMap((pattern) => settings.existing(pattern))) check(label, LABEL_VALUE)
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The name, namespace, labels and annotations of a manifest must have the forms that Kubernetes demands.',
  why:
    'The API server refuses the object otherwise. The labels that a ClusterInstance or SiteConfig gives to the ' +
    'objects made from it are refused later, when those are applied.',
  examples: [
    mutate('metadata:\n  name: edge', 'edge', 'Edge'),
    mutate('metadata:\n  name: edge\n  labels:\n    site: north-1', 'north-1', 'north 1'),
    mutate('metadata:\n  name: edge\n  labels:\n    rack-row: b', 'rack-row', 'rack row'),
    { wrong: 'metadata:\n  namespace: edge', right: 'metadata:\n  name: edge\n  namespace: edge' },
    mutate('spec:\n  extraLabels:\n    ManagedCluster:\n      site: north-1', 'north-1', 'north 1'),
  ],
})
