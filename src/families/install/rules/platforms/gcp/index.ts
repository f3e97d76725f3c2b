// Written by `npm run generate`.
import gcpClusterName from './cluster-name.ts'
import gcpConfidentialCompute from './confidential-compute.ts'
import gcpDiskForMachine from './disk-for-machine.ts'
import gcpFirewallRules from './firewall-rules.ts'
import gcpLicenses from './licenses.ts'
import gcpMachineChoice from './machine-choice.ts'
import gcpNetwork from './network.ts'
import gcpNetworkTags from './network-tags.ts'
import gcpOsDisk from './os-disk.ts'
import gcpOsImage from './os-image.ts'
import gcpProject from './project.ts'
import gcpServiceAccount from './service-account.ts'
import gcpUserLabels from './user-labels.ts'
import gcpUserTags from './user-tags.ts'

export default [
  gcpClusterName,
  gcpConfidentialCompute,
  gcpDiskForMachine,
  gcpFirewallRules,
  gcpLicenses,
  gcpMachineChoice,
  gcpNetwork,
  gcpNetworkTags,
  gcpOsDisk,
  gcpOsImage,
  gcpProject,
  gcpServiceAccount,
  gcpUserLabels,
  gcpUserTags,
]
