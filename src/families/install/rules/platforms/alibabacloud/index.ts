// Written by `npm run generate`.
import alibabacloudMetadataAddress from './metadata-address.ts'
import alibabacloudVpc from './vpc.ts'

export default [
  alibabacloudMetadataAddress,
  alibabacloudVpc,
]
