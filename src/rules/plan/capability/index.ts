// Written by `npm run generate`.
import capabilityName from './name.ts'
import capabilityNeeded from './needed.ts'

export default [
  capabilityName,
  capabilityNeeded,
]
