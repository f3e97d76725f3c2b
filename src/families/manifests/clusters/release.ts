import { formatRelease, isInRange, parseRelease, type Release } from '../../../formats/release.ts'
import { statedRelease, type StatedTarget } from '../../../model/assumptions.ts'
import type { ReleaseEvidence } from '../../../model/evidence.ts'
import { INSTALLER_RELEASES } from '../../../model/releases.ts'
import { Field } from '../../../syntax/field.ts'
import type { ManifestCluster } from './cluster.ts'

const IMAGE_KEYS = ['release.image', 'provisioning.releaseImage', 'releaseImage']
const IMAGE_SET_KEYS = ['clusterImageSetNameRef', 'imageSetRef.name', 'provisioning.imageSetRef.name']

const IN_TAG = /:v?([45]\.\d{1,2}(?:\.\d{1,3})?)(?!\d)[^/:]*(?:@.*)?$/
/** `img4.17.4-x86-64-appsub`, `openshift-v4.16` or `ocp-4-18`, but not `rack4-2`. */
const IN_NAME = /(?<![\d.])([45]\.\d{1,2}(?:\.\d{1,3})?|4-[12]\d)(?!\d)/

function releaseIn({ text = '' }: Field, pattern: RegExp): Release | undefined {
  const release = parseRelease(pattern.exec(text)?.[1]?.replace('-', '.') ?? '')
  return release && isInRange(release, '4.1+') ? release : undefined
}

/** The release in the tag of a release image. A digest shows none. */
export function releaseOfImage(image: Field): Release | undefined {
  return releaseIn(image, IN_TAG)
}

/** The first of some keys that is set for the cluster, or else for the whole SiteConfig. */
function firstAt({ settings, main }: ManifestCluster, paths: readonly string[]): Field {
  const fields = [settings, main.spec].flatMap((section) => paths.map((path) => section.get(path)))
  return fields.find((field) => field.isWritten && !field.isUnset) ?? new Field(undefined)
}

/** Where a cluster names its ClusterImageSet. */
export function imageSetNameOf(cluster: ManifestCluster): Field {
  return firstAt(cluster, IMAGE_SET_KEYS)
}

function namedRelease(cluster: ManifestCluster): [release: Release, source: string] | undefined {
  const [image, name] = [firstAt(cluster, IMAGE_KEYS), imageSetNameOf(cluster)]
  const tagged = releaseOfImage(image)
  if (image.isWritten) return tagged && [tagged, 'the tag of the release image']
  if (!name.isWritten) return undefined
  const imageSet = cluster.companions('ClusterImageSet').find('ClusterImageSet', name)
  const ofSet = imageSet && releaseOfImage(imageSet.spec.child('releaseImage'))
  if (ofSet) return [ofSet, `the release image of the image set ${name.shown}`]
  const ofName = releaseIn(name, IN_NAME)
  return ofName && [ofName, `the name of the image set ${name.shown}`]
}

/** A hub installs many releases at once, so what a manifest names outranks what is stated for all. */
export function releaseEvidence(cluster: ManifestCluster, target: StatedTarget): ReleaseEvidence {
  const named = namedRelease(cluster)
  if (!named) {
    const releases = INSTALLER_RELEASES.filter((release) => isInRange(release, '4.12+'))
    return statedRelease(target, false) ?? { releases, why: 'The manifests name no release.' }
  }
  const [release, source] = named
  const stated = target.releases.find(({ value }) => value.major !== 3)
  const hasLost = stated && !`${formatRelease(release)}.`.startsWith(`${formatRelease(stated.value)}.`)
  const loser = hasLost ? `, which outranks the ${formatRelease(stated.value)} set by ${stated.by}` : ''
  return { releases: [release], why: `Release ${formatRelease(release)} is in ${source}${loser}.` }
}
