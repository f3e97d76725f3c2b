import { compareReleases, LAST_MINOR_OF_4, type Release, type ReleaseRange } from '../formats/release.ts'

function minors(major: number, last: number): Release[] {
  return Array.from({ length: last }, (_, index) => ({ major, minor: index + 1 }))
}

/** The releases that the tables cover, oldest first. */
export const ANSIBLE_RELEASES: readonly Release[] = minors(3, 11)
export const INSTALLER_RELEASES: readonly Release[] = [...minors(4, LAST_MINOR_OF_4), { major: 5, minor: 0 }]

/** Those before are long out of support. Without evidence, what holds only for them is not said. */
export const STILL_INSTALLED: ReleaseRange = '4.14+'

/** For a release past the tables, the newest one before it that they cover. */
export function standInFor(release: Release): Release | undefined {
  const isCovered = INSTALLER_RELEASES.some(({ major, minor }) => major === release.major && minor === release.minor)
  return isCovered ? undefined : INSTALLER_RELEASES.findLast((known) => compareReleases(known, release) < 0)
}
