// Written by `npm run generate`.
import azureBootDiagnostics from './boot-diagnostics.ts'
import azureCloudName from './cloud-name.ts'
import azureDataDisks from './data-disks.ts'
import azureDnsResourceGroup from './dns-resource-group.ts'
import azureDualStack from './dual-stack.ts'
import azureEncryptionKey from './encryption-key.ts'
import azureIdentity from './identity.ts'
import azureMachineChoice from './machine-choice.ts'
import azureOsDisk from './os-disk.ts'
import azureOsImage from './os-image.ts'
import azureOutboundType from './outbound-type.ts'
import azurePremiumStorage from './premium-storage.ts'
import azureSecurityType from './security-type.ts'
import azureStack from './stack.ts'
import azureUserTags from './user-tags.ts'
import azureVirtualNetwork from './virtual-network.ts'

export default [
  azureBootDiagnostics,
  azureCloudName,
  azureDataDisks,
  azureDnsResourceGroup,
  azureDualStack,
  azureEncryptionKey,
  azureIdentity,
  azureMachineChoice,
  azureOsDisk,
  azureOsImage,
  azureOutboundType,
  azurePremiumStorage,
  azureSecurityType,
  azureStack,
  azureUserTags,
  azureVirtualNetwork,
]
