import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { linkedOf, type ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { ownerOf, type OwnedKind } from '../../objects/references.ts'
import { forObjects } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'
import { candidatesFor, nearMissOf, reportAstray, reportMiss } from './common/near-miss.ts'

const CONSEQUENCES: Readonly<Record<OwnedKind, string>> = {
  AgentClusterInstall: 'the install never starts',
  ClusterDeployment: 'the install never starts',
  InfraEnv: 'no image is built',
  BareMetalHost: 'the host is never booted',
  MachinePool: 'the pool gets no machines',
  NodePool: 'the pool gets no nodes',
}

/** Whether one of the two kinds that must name each other is named by the other. */
function isNamedBack({ kind, name }: ManifestObject, other: ManifestObject): boolean {
  if (other.kind !== 'AgentClusterInstall' && other.kind !== 'ClusterDeployment') return false
  const back = ownerOf(other, other.kind)
  return back.kind === kind && name.text !== undefined && back.name.text === name.text
}

const checkOwner = forObjects(Object.keys(CONSEQUENCES) as OwnedKind[], (object, context, { neighbours }) => {
  if (object.isPartial || object.spec.get('clusterInstallRef.kind').text === 'ImageClusterInstall') return
  const kind = object.kind as OwnedKind
  const [reference, consequence] = [ownerOf(object, kind), CONSEQUENCES[kind]]
  const { name } = reference
  const unsure = { consequence: `Unless the hub has that one, ${consequence}.` }
  if (reportAstray(reference, neighbours, unsure, context)) return

  const candidates = candidatesFor(reference, neighbours)
  const partners = candidates.filter((other) => isNamedBack(object, other))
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
  check: allOf(checkOwner, checkPoolPlatforms),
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
