// Written by `npm run generate`.
import clusterApiVersion from './cluster/api-version.ts'
import clusterBaseDomain from './cluster/base-domain.ts'
import clusterBootstrapInPlace from './cluster/bootstrap-in-place.ts'
import clusterOption from './cluster/option.ts'
import clusterPki from './cluster/pki.ts'
import clusterPublish from './cluster/publish.ts'
import credentialsMode from './credentials/mode.ts'
import credentialsPullSecret from './credentials/pull-secret.ts'
import credentialsRegistryAuth from './credentials/registry-auth.ts'
import credentialsSshKey from './credentials/ssh-key.ts'
import externalCloudController from './external/cloud-controller.ts'
import featureGated from './feature/gated.ts'
import featureGates from './feature/gates.ts'
import featureSet from './feature/set.ts'
import featureUnknownGate from './feature/unknown-gate.ts'
import keyConflict from './key/conflict.ts'
import keyDeprecated from './key/deprecated.ts'
import keyDuplicate from './key/duplicate.ts'
import keyReprinted from './key/reprinted.ts'
import keyType from './key/type.ts'
import keyUnknown from './key/unknown.ts'
import libvirtUri from './libvirt/uri.ts'
import loadBalancerDnsRecords from './load-balancer/dns-records.ts'
import loadBalancerType from './load-balancer/type.ts'
import mirrorSourcePolicy from './mirror/source-policy.ts'
import networkJoinSubnet from './network/join-subnet.ts'
import networkMtu from './network/mtu.ts'
import networkProvisioningOverlap from './network/provisioning-overlap.ts'
import platformMissing from './platform/missing.ts'
import platformSeveral from './platform/several.ts'
import platformUnsupported from './platform/unsupported.ts'
import poolsArbiter from './pools/arbiter.ts'
import poolsArchitecture from './pools/architecture.ts'
import poolsChoice from './pools/choice.ts'
import poolsDiskSetup from './pools/disk-setup.ts'
import poolsFencing from './pools/fencing.ts'
import poolsFencingCredential from './pools/fencing-credential.ts'
import poolsManagement from './pools/management.ts'
import poolsMixedArchitecture from './pools/mixed-architecture.ts'
import poolsName from './pools/name.ts'
import poolsOtherPlatform from './pools/other-platform.ts'
import poolsReplicas from './pools/replicas.ts'
import poolsSingleNodePlatform from './pools/single-node-platform.ts'
import poolsSingleNodeWorkers from './pools/single-node-workers.ts'
import poolsSingleWorker from './pools/single-worker.ts'
import poolsSmallDisk from './pools/small-disk.ts'
import poolsSmallMachine from './pools/small-machine.ts'
import poolsTwoControlPlaneNodes from './pools/two-control-plane-nodes.ts'
import proxyEverythingExempt from './proxy/everything-exempt.ts'
import trustPolicy from './trust/policy.ts'

export default [
  clusterApiVersion,
  clusterBaseDomain,
  clusterBootstrapInPlace,
  clusterOption,
  clusterPki,
  clusterPublish,
  credentialsMode,
  credentialsPullSecret,
  credentialsRegistryAuth,
  credentialsSshKey,
  externalCloudController,
  featureGated,
  featureGates,
  featureSet,
  featureUnknownGate,
  keyConflict,
  keyDeprecated,
  keyDuplicate,
  keyReprinted,
  keyType,
  keyUnknown,
  libvirtUri,
  loadBalancerDnsRecords,
  loadBalancerType,
  mirrorSourcePolicy,
  networkJoinSubnet,
  networkMtu,
  networkProvisioningOverlap,
  platformMissing,
  platformSeveral,
  platformUnsupported,
  poolsArbiter,
  poolsArchitecture,
  poolsChoice,
  poolsDiskSetup,
  poolsFencing,
  poolsFencingCredential,
  poolsManagement,
  poolsMixedArchitecture,
  poolsName,
  poolsOtherPlatform,
  poolsReplicas,
  poolsSingleNodePlatform,
  poolsSingleNodeWorkers,
  poolsSingleWorker,
  poolsSmallDisk,
  poolsSmallMachine,
  poolsTwoControlPlaneNodes,
  proxyEverythingExempt,
  trustPolicy,
]
