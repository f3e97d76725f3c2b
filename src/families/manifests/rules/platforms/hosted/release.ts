import { formatRelease, isInRange, LAST_MINOR_OF_4, type Release } from '../../../../../formats/release.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../../model/rule.ts'
import { linkedOf, type ManifestCluster } from '../../../clusters/cluster.ts'
import { releaseOfImage } from '../../../clusters/release.ts'
import { forObjects } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'

const MOST_BEHIND = 3

/** HyperShift counts 5.0 as 4.23. */
function minorOf({ major, minor }: Release): number {
  return major === 4 ? minor : minor + LAST_MINOR_OF_4
}

const checkAge = forObjects(['HostedCluster', 'NodePool'], ({ spec }, { report }) => {
  const image = spec.get('release.image')
  const release = releaseOfImage(image)
  if (!release || isInRange(release, '4.14+')) return
  report(image, `Release ${formatRelease(release)} is older than 4.14.`, {
    severity: 'warning',
    consequence: 'Only hubs that are out of support install it.',
  })
})

function checkSkew(cluster: ManifestCluster, { report }: Context): void {
  const own = cluster.settings.get('release.image')
  const ours = releaseOfImage(own)
  if (cluster.form !== 'hosted' || !ours) return
  for (const { spec } of linkedOf(cluster, 'NodePool')) {
    const image = spec.get('release.image')
    const theirs = releaseOfImage(image)
    const ahead = theirs ? minorOf(theirs) - minorOf(ours) : 0
    if (!theirs || (ahead <= 0 && ahead >= -MOST_BEHIND)) continue
    report(image, `The pool has release ${formatRelease(theirs)}, and its cluster ${formatRelease(ours)}.`, {
      ...(ahead > 0
        ? { consequence: 'A pool cannot be of a newer minor release than its control plane, so it gets no nodes.' }
        : { severity: 'warning', consequence: 'More than three minor releases between them are not supported.' }),
      related: { 'the release of the cluster': own },
      subject: 'skew',
    })
  }
}

export default {
  id: 'hosted/release',
  severity: 'error',
  check: allOf(checkAge, checkSkew),
} satisfies Rule<ManifestCluster>

const image = (file: string, release: string): Record<string, string> =>
  specOf(file, `release: { image: 'registry.example.com/ocp-release:${release}-multi' }`)

export const page = (): Page => ({
  summary: 'A NodePool is of the minor release of its HostedCluster, or at most three before it.',
  why:
    'The release is read from the tag of the image, so a digest is not judged. Supported hubs install 4.14 and ' +
    'later.',
  reports: ['https://github.com/openshift/hypershift/pull/5873'],
  examples: [
    mutate({ ...image('hosted-cluster', '4.20.5'), ...image('node-pool', '4.20.1') }, '4.20.1', '4.21.1'),
    mutate(image('hosted-cluster', '4.20.5'), '4.20', '4.13'),
  ],
})
