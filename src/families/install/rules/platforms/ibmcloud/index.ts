// Written by `npm run generate`.
import ibmcloudBootVolume from './boot-volume.ts'
import ibmcloudDedicatedHosts from './dedicated-hosts.ts'
import ibmcloudVpc from './vpc.ts'

export default [
  ibmcloudBootVolume,
  ibmcloudDedicatedHosts,
  ibmcloudVpc,
]
