import type { Format } from '../../../../formats/format.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { mayBeOn } from '../../objects/object.ts'
import { hasOwnTemplate } from '../../plan/site.ts'
import { ANNOTATION_KEY, DNS_LABEL, LABEL_KEY, LABEL_VALUE, SITE_LABELS } from '../common/names.ts'
import { forSites, SITES, siteTable } from '../common/objects.ts'
import { siteConfig } from '../common/sample.ts'

const REFUSED = { consequence: 'The hub refuses an object that is made from this.' } as const

const NAMESPACE: Format = {
  ...DNS_LABEL,
  expected: `${DNS_LABEL.expected}, as it names a namespace`,
  repair: undefined,
}

/** A node's label reaches its host in the key of an annotation. */
const NODE_LABEL_KEY: Format = {
  expected: 'a name after a DNS name and a slash, or one of at most 20 characters on its own',
  test: (key) => LABEL_KEY.test(key) && ANNOTATION_KEY.test(`bmac.agent-install.openshift.io.node-label.${key}`),
}

const ANNOTATIONS = ['extraAnnotations.*.*', 'crAnnotations.add.*.*'].flatMap((path) => [path, `nodes.*.${path}`])

const checkNames = siteTable('', [{ at: 'clusterName', format: NAMESPACE, ...REFUSED }])

/** A key with an empty value, as a node's role has, is a key all the same. */
function checkKeys({ settings }: ManifestCluster, { report }: Context): void {
  const check = (patterns: readonly string[], { test, expected }: Format): void => {
    for (const member of patterns.flatMap((pattern) => settings.existing(pattern))) {
      if (test(member.name)) continue
      report(member, `${member.label} is refused as a key, which must be ${expected}.`, { ...REFUSED, onKey: true })
    }
  }
  check(SITE_LABELS, LABEL_KEY)
  check(ANNOTATIONS, ANNOTATION_KEY)
  check(['nodes.*.nodeLabels.*'], NODE_LABEL_KEY)
}

const checkNodeLabels = siteTable('nodes.*.nodeLabels', [
  { at: '*', format: LABEL_VALUE, severity: 'warning', consequence: 'The node cannot be given this label.' },
])

function isStock(kind: string): (section: Field, cluster: ManifestCluster) => boolean {
  return (section, cluster) =>
    !hasOwnTemplate(cluster, kind, section) &&
    [section, cluster.settings].every(
      (each) => each.child('crSuppression').isUnset && !mayBeOn(each.child('extramanifestonly')),
    )
}

/** The generator leaves out what is empty, and no schema sees the SiteConfig itself. */
const checkRequired = allOf(
  siteTable('', [
    { at: '/spec.baseDomain', required: true, when: isStock('ClusterDeployment'), ...REFUSED },
    { at: '/spec.pullSecretRef.name', required: true, when: isStock('InfraEnv'), ...REFUSED },
  ]),
  siteTable('nodes.*', [
    { at: 'hostName', required: true, when: isStock('BareMetalHost'), ...REFUSED },
    { at: 'bmcAddress', needs: 'bmcCredentialsName.name', when: isStock('BareMetalHost'), ...REFUSED },
    { at: 'bmcCredentialsName.name', needs: 'bmcAddress', when: isStock('BareMetalHost'), ...REFUSED },
  ]),
)

export default {
  id: 'site/generated',
  severity: 'error',
  yieldsTo: ['cluster/name'],
  check: allOf(forSites(SITES, checkNames, checkKeys, checkNodeLabels), forSites('SiteConfig', checkRequired)),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The objects that are made from a ClusterInstance or SiteConfig must be ones that the hub takes.',
  why:
    'The name of the cluster becomes a namespace, so it has no dot. Keys of labels and annotations have the form ' +
    'that Kubernetes demands, and the key of a node label also after a prefix of 43 characters. A SiteConfig has ' +
    'the values that the kinds made from it require, unless it overrides or suppresses them.',
  examples: [
    mutate('spec:\n  clusterName: edge-1', '-', '.'),
    mutate(siteConfig("nodeLabels: { example.com/distributed-unit-profile: '' }"), 'example.com/', ''),
  ],
})
