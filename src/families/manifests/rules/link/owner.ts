import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import { linkedOf, type ManifestCluster } from '../../clusters/cluster.ts'
import { INFRA_ENV_LABEL } from '../../clusters/link-objects.ts'
import type { Kind } from '../../facts/kinds.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { forObjects } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'
import { candidatesFor, nearMissOf, reportAstray, reportMiss } from './common/near-miss.ts'

interface Link {
  readonly from: Kind
  readonly to: Kind
  readonly nameIn: (object: ManifestObject) => Field
  /** Where the target names the object in turn. */
  readonly back?: string
  readonly consequence: string
}

const at =
  (path: string): Link['nameIn'] =>
  ({ spec }) =>
    spec.get(path)
const NO_INSTALL = 'the install never starts'

const LINKS: readonly Link[] = [
  {
    from: 'AgentClusterInstall',
    to: 'ClusterDeployment',
    nameIn: at('clusterDeploymentRef.name'),
    back: 'clusterInstallRef.name',
    consequence: NO_INSTALL,
  },
  {
    from: 'ClusterDeployment',
    to: 'AgentClusterInstall',
    nameIn: at('clusterInstallRef.name'),
    back: 'clusterDeploymentRef.name',
    consequence: NO_INSTALL,
  },
  { from: 'InfraEnv', to: 'ClusterDeployment', nameIn: at('clusterRef.name'), consequence: 'no image is built' },
  {
    from: 'BareMetalHost',
    to: 'InfraEnv',
    nameIn: ({ labels }) => labels.child(INFRA_ENV_LABEL),
    consequence: 'the host is never booted',
  },
  {
    from: 'MachinePool',
    to: 'ClusterDeployment',
    nameIn: at('clusterDeploymentRef.name'),
    consequence: 'the pool gets no machines',
  },
  { from: 'NodePool', to: 'HostedCluster', nameIn: at('clusterName'), consequence: 'the pool gets no nodes' },
]

function checkLink({ from, to, nameIn, back, consequence }: Link): Check<ManifestCluster> {
  return forObjects(from, (object, context, { neighbours }) => {
    if (object.isPartial || object.spec.get('clusterInstallRef.kind').text === 'ImageClusterInstall') return
    const [name, stated] = [nameIn(object), object.spec.get('clusterRef.namespace')]
    const namespace = stated.isUnset ? object.namespace : stated
    const unsure = { consequence: `Unless the hub has that one, ${consequence}.` }
    const lookup = { among: neighbours, kind: to, name, namespace }
    if (reportAstray(lookup, unsure, context)) return
    const candidates = candidatesFor(lookup)
    const partners = candidates.filter(
      ({ spec }) => back && object.name.text && spec.get(back).text === object.name.text,
    )
    const [partner] = partners.length === 1 ? partners : []
    const meant = partner ?? nearMissOf(name, candidates) ?? (candidates.length === 1 ? candidates[0] : undefined)
    if (!meant) return
    const sure = partner && {
      severity: 'error' as const,
      consequence: `That one names this object, and the two must name each other, so ${consequence}.`,
      fix: setTo(name, partner.name.text ?? ''),
    }
    reportMiss(name, meant, sure ?? unsure, context)
  })
}

/** Hive makes machines only on the platform of the cluster. */
const checkPoolPlatforms: Check<ManifestCluster> = (cluster, { report }) => {
  if (cluster.form !== 'hive') return
  const [ours] = cluster.settings.child('platform').children
  if (cluster.settings.child('platform').count !== 1 || !ours) return
  for (const { spec } of linkedOf(cluster, 'MachinePool')) {
    const [theirs] = spec.child('platform').children
    if (!theirs || !spec.child('platform').child(ours.name).isAbsent) continue
    report(theirs, `The pool is for ${theirs.label}, but its cluster is on ${ours.label}.`, {
      onKey: true,
      consequence: 'The pool gets no machines.',
      related: { 'the platform of the cluster': ours },
    })
  }
}

export default {
  id: 'link/owner',
  severity: 'warning',
  check: allOf(...LINKS.map(checkLink), checkPoolPlatforms),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'An object that names its cluster, install or InfraEnv should name the one that is applied with it.',
  why:
    'A target that is not in Git may be on the hub, so that alone is no finding. It is one if a likely target lies ' +
    'beside the reference under another name or namespace. An AgentClusterInstall and a ClusterDeployment must name ' +
    'each other, so where only one does, that is an error.',
  reports: ['https://github.com/openshift/hive/pull/1358'],
  examples: [
    mutate(
      {
        ...specOf('agent-cluster-install', 'clusterDeploymentRef: { name: edge }'),
        ...specOf('cluster-deployment', 'clusterName: edge'),
      },
      'name: edge }',
      'name: old }',
    ),
    mutate(
      {
        ...specOf('infra-env', 'clusterRef: { name: edge, namespace: edge }'),
        ...specOf('cluster-deployment', 'clusterName: edge'),
      },
      'namespace: edge',
      'namespace: default',
    ),
  ],
})
