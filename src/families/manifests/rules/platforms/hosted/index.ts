// Written by `npm run generate`.
import hostedCloud from './cloud.ts'
import hostedCluster from './cluster.ts'
import hostedConfiguration from './configuration.ts'
import hostedNetwork from './network.ts'
import hostedNodePool from './node-pool.ts'
import hostedRelease from './release.ts'
import hostedServices from './services.ts'

export default [
  hostedCloud,
  hostedCluster,
  hostedConfiguration,
  hostedNetwork,
  hostedNodePool,
  hostedRelease,
  hostedServices,
]
