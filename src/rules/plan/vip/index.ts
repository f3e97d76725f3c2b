// Written by `npm run generate`.
import vipAddress from './address.ts'
import vipDistinct from './distinct.ts'
import vipFamilies from './families.ts'
import vipMachineNetwork from './machine-network.ts'
import vipRequired from './required.ts'
import vipTaken from './taken.ts'

export default [
  vipAddress,
  vipDistinct,
  vipFamilies,
  vipMachineNetwork,
  vipRequired,
  vipTaken,
]
