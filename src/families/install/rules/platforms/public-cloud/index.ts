// Written by `npm run generate`.
import publicCloudInstanceArchitecture from './instance-architecture.ts'
import publicCloudInstanceSize from './instance-size.ts'
import publicCloudIpFamily from './ip-family.ts'
import publicCloudRegion from './region.ts'
import publicCloudServiceEndpoint from './service-endpoint.ts'
import publicCloudSharedNetworkCredentials from './shared-network-credentials.ts'
import publicCloudZone from './zone.ts'

export default [
  publicCloudInstanceArchitecture,
  publicCloudInstanceSize,
  publicCloudIpFamily,
  publicCloudRegion,
  publicCloudServiceEndpoint,
  publicCloudSharedNetworkCredentials,
  publicCloudZone,
]
