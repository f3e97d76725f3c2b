import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

/** The list of sources and their mirrors, under its present name and its old one. */
export function mirrorListsOf({ config }: InstallCluster): Field[] {
  return [config.child('imageDigestSources'), config.child('imageContentSources')]
}

export function mirrorsOf(cluster: InstallCluster): Field[] {
  return mirrorListsOf(cluster).flatMap((list) => list.all('*.mirrors.*'))
}
