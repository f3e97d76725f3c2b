import { patternFormat, type Format } from '../../../../formats/format.ts'
import { DNS_SUBDOMAIN } from '../../../../formats/name.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { refusalIn } from './common/faults.ts'

const DNS_LABEL: Format = {
  expected: 'at most 63 lower-case letters, digits and inner hyphens',
  test: (text) => text.length <= 63 && !text.includes('.') && DNS_SUBDOMAIN.test(text),
  repair: DNS_SUBDOMAIN.repair,
}

const LABEL_VALUE = patternFormat(
  /^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i,
  'at most 63 letters and digits, with dots, hyphens or underscores between them',
)

/** The key of a label or annotation: a name like a label's value, perhaps after a DNS name and a slash. */
function isQualifiedName(key: string): boolean {
  const slash = key.indexOf('/')
  return LABEL_VALUE.test(key.slice(slash + 1)) && (slash < 0 || DNS_SUBDOMAIN.test(key.slice(0, slash)))
}

/** The labels that the objects made from a site get. */
const SITE_LABELS = ['extraLabels.*.*', 'nodes.*.extraLabels.*.*', 'clusterLabels.*']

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
    if (isQualifiedName(member.parent === annotations ? member.name.toLowerCase() : member.name)) continue
    context.report(member, `${member.label} cannot be a key of ${member.parent?.label}.`, {
      ...refusalIn(object),
      onKey: true,
      help: `A key is ${LABEL_VALUE.expected}, perhaps after a DNS name and a slash.`,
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
