import { assumptionsOf } from '../../model/assumptions.ts'
import { ofKind } from '../../model/family.ts'
import type { Loader, Reading, Variant } from '../../model/loader.ts'
import { viewsOf, type Branch } from '../../syntax/template/template.ts'
import type { ManifestCluster } from './clusters/cluster.ts'
import { linkObjects } from './clusters/link-objects.ts'
import { membershipOf } from './clusters/membership.ts'
import { releaseEvidence } from './clusters/release.ts'
import { readListing } from './kustomize/listing.ts'
import type { Routed } from './kustomize/routes.ts'
import { baseFileIn, readManifestFile, sharedFileIn } from './objects/files.ts'
import { ObjectSet } from './objects/object-set.ts'
import type { ManifestObject, Written } from './objects/object.ts'
import { surroundingsOf, type Member, type Surroundings } from './objects/surroundings.ts'
import { overviewOf, plansOf } from './plan/plans.ts'
import type { ManifestKind, ManifestUnit } from './recognise.ts'
import { rulesFor } from './rule-loading.ts'
import { VOCABULARY } from './vocabulary.ts'

function clustersAmong(built: readonly Written[], surroundings: Surroundings): ManifestCluster[] {
  const { companions, extras, objectOf, overlay } = surroundings
  const all = built.map(objectOf)
  const neighbours = new ObjectSet(all.filter(({ isPartial }) => !isPartial))
  const ours = all.filter(({ facts }) => facts)
  const unjudged = new Set(ours)
  return linkObjects(ours, neighbours).map((cluster) => {
    const objects = cluster.linked.filter((object) => unjudged.delete(object))
    const { form, main, settings, name, linked } = cluster
    return { form, main, settings, name, linked, objects, neighbours, companions, extras, overlay }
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
function* variantsOf(files: readonly Member[], surroundings: Surroundings): Generator<Variant<ManifestCluster>> {
  const { plain } = surroundings
  for (const cluster of clustersAmong(plain.flat(), surroundings)) yield variantOf(cluster, undefined)
  for (const [position, member] of files.entries()) {
    const { file, template } = member.read
    if (!template.branches.length) continue
    for (const [index, view] of viewsOf([template]).slice(1).entries()) {
      const branch = template.branches[index]
      const isTouched = ({ written: { value } }: ManifestObject): boolean =>
        value?.file === file && !!branch && value.start <= branch.end && branch.start <= value.end
      for (const cluster of clustersAmong(
        plain.with(position, surroundings.objectsIn(member, view)).flat(),
        surroundings,
      ))
        if (cluster.linked.some(isTouched)) yield variantOf(cluster, branch)
    }
  }
}

async function read(unit: ManifestUnit): Promise<Reading<ManifestCluster>> {
  const files = ofKind(unit.members, 'site', 'manifest', 'image-set', 'companion').map((claim: Routed): Member => ({
    read: claim.layers ? baseFileIn(claim.file) : readManifestFile(claim.file),
    claim,
  }))
  const all = [
    ...files.map((member) => member.read),
    ...ofKind(unit.members, 'patch', 'extra').map(({ file }) => sharedFileIn(file)),
    ...ofKind(unit.members, 'kustomization').map(readListing),
  ]
  if (unit.isAuxiliary) return { files: all, variants: () => [] }
  const surroundings = await surroundingsOf(unit, files)
  return { files: all, variants: () => variantsOf(files, surroundings) }
}

export const LOADER: Loader<ManifestKind, ManifestCluster> = {
  vocabulary: VOCABULARY,
  read,
  admits: () => true,
  rules: rulesFor,
  plans: plansOf,
  membership: membershipOf,
  overview: overviewOf,
  settings: ({ objects }) => objects.map(({ spec }) => spec),
}
