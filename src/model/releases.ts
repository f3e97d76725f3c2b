import type { Release } from '../formats/release.ts'

function minors(major: number, last: number): Release[] {
  return Array.from({ length: last }, (_, index) => ({ major, minor: index + 1 }))
}

/** The releases that the tables cover, oldest first. */
export const ANSIBLE_RELEASES: readonly Release[] = minors(3, 11)
export const INSTALLER_RELEASES: readonly Release[] = minors(4, 22)
