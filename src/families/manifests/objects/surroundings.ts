import { ofKind } from '../../../model/family.ts'
import { memoized, memoizedLatest } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import type { View } from '../../../syntax/template/template.ts'
import type { ManifestCluster } from '../clusters/cluster.ts'
import { KINDS } from '../facts/kinds.ts'
import { factsOf, type KindFacts } from '../facts/schema.ts'
import { built } from '../kustomize/build.ts'
import { kustomizationIn } from '../kustomize/kustomizations.ts'
import type { Routed } from '../kustomize/routes.ts'
import type { ManifestUnit } from '../link.ts'
import { extraFileIn, kindsOfFile, objectsIn, readManifestFile, type ManifestFile } from './files.ts'
import { ObjectSet } from './object-set.ts'
import { objectOf, type ManifestObject, type Written } from './object.ts'

/** A file of a unit. One that two overlays build from is there twice. */
export interface Member extends ManifestFile {
  readonly claim: Routed
}

/** What it takes to make clusters of a unit's objects. */
export interface Surroundings extends Pick<ManifestCluster, 'companions' | 'extras' | 'overlay'> {
  /** The objects of one view of a file, as the kustomizations leave them. */
  readonly objectsIn: (file: Member, view: View) => Written[]
  readonly objectOf: (written: Written) => ManifestObject
}

type CompanionsOf = (kind: Written['kind'], decoded: Surroundings['objectOf']) => ObjectSet

const isPlain: View = (branch) => !branch

function wholeOfKind(objects: readonly Written[], kind: Written['kind']): Written[] {
  return objects.filter((object) => object.kind === kind && !object.isPartial)
}

/** The units of one home come one after another, and share what they depend on. */
const companionsAt = memoizedLatest((dependsOn: ManifestUnit['dependsOn']): CompanionsOf => {
  const objectsOf = memoized((claim: Routed) =>
    built(objectsIn(readManifestFile(claim.file), isPlain), claim, (file) => file),
  )
  const sets = new Map<Written['kind'], ObjectSet>()
  return (kind, decoded) => {
    const holders = (): Routed[] =>
      ofKind(dependsOn, 'image-set', kind === 'ClusterImageSet' ? 'image-set' : 'companion')
    const set = sets.get(kind) ?? new ObjectSet(wholeOfKind(holders().flatMap(objectsOf), kind).map(decoded))
    sets.set(kind, set)
    return set
  }
})

/** Loads the tables of the kinds in use. */
export async function surroundingsOf(unit: ManifestUnit, files: readonly Member[]): Promise<Surroundings> {
  const used = new Set([...files.flatMap(kindsOfFile), 'ClusterImageSet'])
  const tables = KINDS.filter((kind) => used.has(kind)).map(async (kind) => [kind, await factsOf(kind)] as const)
  const facts = new Map<string, KindFacts>(await Promise.all(tables))
  const decoded = (written: Written): ManifestObject => objectOf(written, facts.get(written.kind))

  const byPath = new Map(unit.members.map(({ file }) => [file.path, file]))
  const builtIn: Surroundings['objectsIn'] = (read, view) =>
    built(objectsIn(read, view), read.claim, (file) => byPath.get(file.path) ?? file)
  const companions: Surroundings['companions'] = memoized((kind) => {
    const own = wholeOfKind(
      files.flatMap((file) => builtIn(file, isPlain)),
      kind,
    )
    return new ObjectSet(own.map(decoded), companionsAt(unit.dependsOn)(kind, decoded))
  })
  const [main] = unit.members
  const overlay = main.kind === 'kustomization' ? kustomizationIn(main.file).resources[0]?.field : undefined
  // The generator reads only the first document of a file.
  const extras = ofKind(unit.members, 'extra').map(({ file }) => new Field(extraFileIn(file).roots[0]))
  return { companions, extras, overlay, objectsIn: builtIn, objectOf: decoded }
}
