// Written by `npm run generate`.
import ovirtAffinityGroups from './affinity-groups.ts'
import ovirtIds from './ids.ts'
import ovirtMachinePool from './machine-pool.ts'

export default [
  ovirtAffinityGroups,
  ovirtIds,
  ovirtMachinePool,
]
