// Written by `npm run generate`.
import mirrorCredentials from './credentials.ts'
import mirrorDirection from './direction.ts'
import mirrorReleaseRepositories from './release-repositories.ts'
import mirrorRepository from './repository.ts'
import mirrorTrustBundle from './trust-bundle.ts'

export default [
  mirrorCredentials,
  mirrorDirection,
  mirrorReleaseRepositories,
  mirrorRepository,
  mirrorTrustBundle,
]
