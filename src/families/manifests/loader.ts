import { assumptionsOf } from '../../model/assumptions.ts'
import type { Loader, Reading, Variant } from '../../model/loader.ts'
import { viewsOf, type Branch } from '../../syntax/template/template.ts'
import type { ManifestCluster } from './clusters/cluster.ts'
import { linkObjects } from './clusters/link-objects.ts'
import { releaseEvidence } from './clusters/release.ts'
import { buildsOf } from './kustomize/build.ts'
import type { ManifestUnit } from './link.ts'
import { objectsIn, readManifestFile, type ManifestFile } from './objects/files.ts'
import { ObjectSet } from './objects/object-set.ts'
import type { ManifestObject, Written } from './objects/object.ts'
import { surroundingsOf, type Surroundings } from './objects/surroundings.ts'
import { overviewOf, plansOf } from './plan/plans.ts'
import type { ManifestKind } from './recognise.ts'
import RULES from './rules/index.ts'
import { VOCABULARY } from './vocabulary.ts'

function clustersAmong(written: readonly Written[], surroundings: Surroundings): ManifestCluster[] {
  const { kustomizations, companions, objectOf } = surroundings
  return buildsOf(written, kustomizations).flatMap((build) => {
    const all = build.objects.map(objectOf)
    const neighbours = new ObjectSet(all.filter(({ isPartial }) => !isPartial))
    const ours = all.filter(({ facts }) => facts)
    const unjudged = new Set(ours)
    return linkObjects(ours, neighbours).map((cluster) => {
      const objects = cluster.linked.filter((object) => unjudged.delete(object))
      return { ...cluster, objects, neighbours, companions }
    })
  })
}

function variantOf(cluster: ManifestCluster, branch: Branch | undefined): Variant<ManifestCluster> {
  return {
    part: [cluster.main.kind, cluster.name.text].filter(Boolean).join('/'),
    branch,
    assume: (stated) => assumptionsOf(releaseEvidence(cluster, stated)),
    load: () => cluster,
  }
}

/** Every cluster as the unconditional text shows it, then again for each branch that touches one of its objects. */
function* variantsOf(files: readonly ManifestFile[], surroundings: Surroundings): Generator<Variant<ManifestCluster>> {
  const plain = files.map((file) => objectsIn(file, (branch) => !branch))
  for (const cluster of clustersAmong(plain.flat(), surroundings)) yield variantOf(cluster, undefined)
  for (const [position, branched] of files.entries()) {
    for (const [index, view] of viewsOf([branched.template]).slice(1).entries()) {
      const branch = branched.template.branches[index]
      const isTouched = ({ written: { value } }: ManifestObject): boolean =>
        value?.file === branched.file && !!branch && value.start <= branch.end && branch.start <= value.end
      for (const cluster of clustersAmong(plain.with(position, objectsIn(branched, view)).flat(), surroundings))
        if (cluster.linked.some(isTouched)) yield variantOf(cluster, branch)
    }
  }
}

async function read(unit: ManifestUnit): Promise<Reading<ManifestCluster>> {
  const files = unit.members.map(({ file }) => readManifestFile(file))
  const surroundings = await surroundingsOf(unit, files)
  return { files, variants: () => variantsOf(files, surroundings) }
}

export const LOADER: Loader<ManifestKind, ManifestCluster> = {
  vocabulary: VOCABULARY,
  read,
  admits: () => true,
  rules: () => Promise.resolve(RULES),
  plans: plansOf,
  overview: overviewOf,
  settings: ({ objects }) => objects.map(({ spec }) => spec),
}
