import { ofKind } from '../../../model/family.ts'
import { memoized, memoizedLatest } from '../../../support/memoized.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { ManifestCluster } from '../clusters/cluster.ts'
import { KINDS } from '../facts/kinds.ts'
import { factsOf, type KindFacts } from '../facts/schema.ts'
import { buildsOf } from '../kustomize/build.ts'
import { Kustomizations } from '../kustomize/kustomizations.ts'
import type { ManifestUnit } from '../link.ts'
import { kindsOfFile, objectsIn, readManifestFile, type ManifestFile } from './files.ts'
import { ObjectSet } from './object-set.ts'
import { objectOf, type ManifestObject, type Written } from './object.ts'

/** What it takes to make clusters of a unit's objects. */
export interface Surroundings {
  readonly kustomizations: Kustomizations
  readonly companions: ManifestCluster['companions']
  readonly objectOf: (written: Written) => ManifestObject
}

/** The units of one home come one after another, and share what they depend on. */
const homeOf = memoizedLatest((dependsOn: ManifestUnit['dependsOn']) => ({
  kustomizations: new Kustomizations(dependsOn),
  read: memoized((file: SourceFile) => readManifestFile(file)),
}))

/** Loads the tables of the kinds in use. */
export async function surroundingsOf(unit: ManifestUnit, files: readonly ManifestFile[]): Promise<Surroundings> {
  const { kustomizations, read } = homeOf(unit.dependsOn)
  const used = new Set([...files.flatMap(kindsOfFile), 'ClusterImageSet'])
  const tables = KINDS.filter((kind) => used.has(kind)).map(async (kind) => [kind, await factsOf(kind)] as const)
  const facts = new Map<string, KindFacts>(await Promise.all(tables))
  const decoded = (written: Written): ManifestObject => objectOf(written, facts.get(written.kind))

  const companions: Surroundings['companions'] = memoized((kind) => {
    const holders = ofKind(unit.dependsOn, 'image-set', kind === 'ClusterImageSet' ? 'image-set' : 'companion')
    const others = holders.filter(({ file }) => !files.some((own) => own.file.path === file.path))
    const written = [...files, ...others.map(({ file }) => read(file))]
      .flatMap((file) => objectsIn(file, (branch) => !branch))
      .filter((object) => object.kind === kind)
    const objects = buildsOf(written, kustomizations).flatMap((build) => build.objects)
    return new ObjectSet(objects.filter(({ isPartial }) => !isPartial).map(decoded))
  })
  return { kustomizations, companions, objectOf: decoded }
}
