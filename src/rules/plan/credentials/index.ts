// Written by `npm run generate`.
import credentialsFipsKey from './fips-key.ts'

export default [
  credentialsFipsKey,
]
