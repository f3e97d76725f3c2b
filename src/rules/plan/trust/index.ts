// Written by `npm run generate`.
import trustBundle from './bundle.ts'
import trustExpired from './expired.ts'
import trustNoAuthority from './no-authority.ts'

export default [
  trustBundle,
  trustExpired,
  trustNoAuthority,
]
