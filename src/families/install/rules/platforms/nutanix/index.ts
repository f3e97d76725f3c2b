// Written by `npm run generate`.
import nutanixDataDisks from './data-disks.ts'
import nutanixFailureDomain from './failure-domain.ts'
import nutanixMachinePool from './machine-pool.ts'
import nutanixPrism from './prism.ts'
import nutanixSubnets from './subnets.ts'

export default [
  nutanixDataDisks,
  nutanixFailureDomain,
  nutanixMachinePool,
  nutanixPrism,
  nutanixSubnets,
]
