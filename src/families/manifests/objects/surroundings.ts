import { ofKind } from '../../../model/family.ts'
import { lazy, memoized, memoizedLatest } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import type { View } from '../../../syntax/template/template.ts'
import type { ManifestCluster } from '../clusters/cluster.ts'
import { KINDS } from '../facts/kinds.ts'
import { factsOf, type KindFacts } from '../facts/schema.ts'
import { built, type Current } from '../kustomize/build.ts'
import { kustomizationIn } from '../kustomize/kustomizations.ts'
import type { Routed } from '../kustomize/routes.ts'
import type { ManifestUnit } from '../recognise.ts'
import { kindsInAnyView, objectsIn, readManifestFile, sharedFileIn, type ManifestFile } from './files.ts'
import { ObjectSet } from './object-set.ts'
import { objectOf, type ManifestObject, type Written } from './object.ts'

/** A file of a unit. One that two overlays build from is there twice. */
export interface Member {
  readonly read: ManifestFile
  readonly claim: Routed
}

/** What it takes to make clusters of a unit's objects. */
export interface Surroundings extends Pick<ManifestCluster, 'companions' | 'extras' | 'overlay'> {
  /** The objects of one view of a file, as the kustomizations leave them. */
  readonly objectsIn: (file: Member, view: View) => Written[]
  /** For each file, those outside any branch. */
  readonly plain: readonly Written[][]
  readonly objectOf: (written: Written) => ManifestObject
}

const isPlain: View = (branch) => !branch

function wholeOfKind(objects: readonly Written[], kind: Written['kind']): Written[] {
  return objects.filter((object) => object.kind === kind && !object.isPartial)
}

/** The units of one home come one after another, and share what they depend on. */
const companionsAt = memoizedLatest(
  async (dependsOn: ManifestUnit['dependsOn']): Promise<Surroundings['companions']> => {
    const imageSets = ofKind(dependsOn, 'image-set')
    const facts = imageSets.length ? await factsOf('ClusterImageSet') : undefined
    const objectsOf = memoized((claim: Routed) =>
      built(objectsIn(readManifestFile(claim.file), isPlain), claim, (file) => file),
    )
    return memoized((kind) => {
      const isSecret = kind === 'Secret'
      const objects = (isSecret ? ofKind(dependsOn, 'image-set', 'companion') : imageSets).flatMap(objectsOf)
      return new ObjectSet(wholeOfKind(objects, kind).map((each) => objectOf(each, isSecret ? undefined : facts)))
    })
  },
)

/** Loads the tables of the kinds in use. */
export async function surroundingsOf(unit: ManifestUnit, files: readonly Member[]): Promise<Surroundings> {
  const byPath = lazy(() => new Map(unit.members.map(({ file }) => [file.path, file])))
  const current: Current = (file) => byPath().get(file.path) ?? file
  const builtIn: Surroundings['objectsIn'] = ({ read, claim }, view) => built(objectsIn(read, view), claim, current)
  const plain = files.map((file) => builtIn(file, isPlain))
  const objects = plain.flat()

  const used = new Set(objects.map(({ kind }) => kind))
  for (const { read } of files) if (read.template.hasBlocks) for (const kind of kindsInAnyView(read)) used.add(kind)
  const facts = new Map<string, KindFacts>()
  for (const kind of KINDS) if (used.has(kind)) facts.set(kind, await factsOf(kind))
  const decoded = (written: Written): ManifestObject => objectOf(written, facts.get(written.kind))

  const shared = await companionsAt(unit.dependsOn)
  const companions: Surroundings['companions'] = memoized((kind) => {
    const own = wholeOfKind(objects, kind)
    return own.length ? new ObjectSet(own.map(decoded), shared(kind)) : shared(kind)
  })

  const [main] = unit.members
  const overlay = main.kind === 'kustomization' ? kustomizationIn(main.file).resources[0]?.field : undefined
  // The generator reads only the first document of a file.
  const extras = ofKind(unit.members, 'extra').map(({ file }) => new Field(sharedFileIn(file).roots[0]))
  return { companions, extras, overlay, plain, objectsIn: builtIn, objectOf: decoded }
}
