// Written by `npm run generate`.
import hiveDeployment from './deployment.ts'
import hiveIngress from './ingress.ts'
import hiveInstallConfig from './install-config.ts'
import hiveMachinePool from './machine-pool.ts'
import hivePlatform from './platform.ts'

export default [
  hiveDeployment,
  hiveIngress,
  hiveInstallConfig,
  hiveMachinePool,
  hivePlatform,
]
