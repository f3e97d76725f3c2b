// Written by `npm run generate`.
import certificateFiles from './certificate/files.ts'
import certificateInternalName from './certificate/internal-name.ts'
import certificateNamedCa from './certificate/named-ca.ts'
import cloudIngressRange from './cloud/ingress-range.ts'
import cloudKind from './cloud/kind.ts'
import cloudOpenstackLogin from './cloud/openstack-login.ts'
import cloudSettings from './cloud/settings.ts'
import componentAutoscaler from './component/autoscaler.ts'
import componentEfsProvisioner from './component/efs-provisioner.ts'
import componentManagement from './component/management.ts'
import componentMetering from './component/metering.ts'
import componentProblemDetector from './component/problem-detector.ts'
import componentServiceBroker from './component/service-broker.ts'
import deploymentBecomeForAll from './deployment/become-for-all.ts'
import deploymentBrokerRemoval from './deployment/broker-removal.ts'
import deploymentContainerRuntime from './deployment/container-runtime.ts'
import deploymentHealthCheck from './deployment/health-check.ts'
import deploymentHostName from './deployment/host-name.ts'
import deploymentHostNameLength from './deployment/host-name-length.ts'
import deploymentImagePattern from './deployment/image-pattern.ts'
import deploymentJsonText from './deployment/json-text.ts'
import deploymentKubeletName from './deployment/kubelet-name.ts'
import deploymentRegistryLogin from './deployment/registry-login.ts'
import deploymentTwoTypes from './deployment/two-types.ts'
import deploymentType from './deployment/type.ts'
import glusterfsDevices from './glusterfs/devices.ts'
import glusterfsHostCount from './glusterfs/host-count.ts'
import glusterfsImageTag from './glusterfs/image-tag.ts'
import glusterfsNotANode from './glusterfs/not-a-node.ts'
import glusterfsUntaggedImage from './glusterfs/untagged-image.ts'
import groupsLoadBalancerOnMaster from './groups/load-balancer-on-master.ts'
import groupsMasterNotNode from './groups/master-not-node.ts'
import groupsRequired from './groups/required.ts'
import groupsSharedIdentity from './groups/shared-identity.ts'
import groupsSize from './groups/size.ts'
import identityAttributes from './identity/attributes.ts'
import identityCaFile from './identity/ca-file.ts'
import identityChallenge from './identity/challenge.ts'
import identityGrantMethod from './identity/grant-method.ts'
import identityHtpasswdFile from './identity/htpasswd-file.ts'
import identityHtpasswdHash from './identity/htpasswd-hash.ts'
import identityKeys from './identity/keys.ts'
import identityKind from './identity/kind.ts'
import identityLdapInsecure from './identity/ldap-insecure.ts'
import identityList from './identity/list.ts'
import identityMappingMethod from './identity/mapping-method.ts'
import identitySessionSecrets from './identity/session-secrets.ts'
import identitySettings from './identity/settings.ts'
import identitySingleLogin from './identity/single-login.ts'
import identityUniqueName from './identity/unique-name.ts'
import inventoryBrokenLiteral from './inventory/broken-literal.ts'
import inventoryCutValue from './inventory/cut-value.ts'
import inventoryEndlessReference from './inventory/endless-reference.ts'
import inventoryGroupAsHost from './inventory/group-as-host.ts'
import inventoryGroupKey from './inventory/group-key.ts'
import inventoryHostPattern from './inventory/host-pattern.ts'
import inventoryLostQuotes from './inventory/lost-quotes.ts'
import inventoryMisplacedComma from './inventory/misplaced-comma.ts'
import inventoryMisspeltBoolean from './inventory/misspelt-boolean.ts'
import inventoryMultiLineValue from './inventory/multi-line-value.ts'
import inventoryOverridden from './inventory/overridden.ts'
import inventoryReleaseAsNumber from './inventory/release-as-number.ts'
import inventoryRepeatedVariable from './inventory/repeated-variable.ts'
import inventoryStrayQuotes from './inventory/stray-quotes.ts'
import inventoryTrailingComment from './inventory/trailing-comment.ts'
import inventoryUnquotedTemplate from './inventory/unquoted-template.ts'
import inventoryUnreadFile from './inventory/unread-file.ts'
import inventoryVariableAsHost from './inventory/variable-as-host.ts'
import inventoryVariableName from './inventory/variable-name.ts'
import loggingNodeSelector from './logging/node-selector.ts'
import loggingOverruledVariable from './logging/overruled-variable.ts'
import loggingSettings from './logging/settings.ts'
import masterClusterHostname from './master/cluster-hostname.ts'
import masterClusterMethod from './master/cluster-method.ts'
import masterConsolePort from './master/console-port.ts'
import masterImportRegistries from './master/import-registries.ts'
import masterRestartMode from './master/restart-mode.ts'
import masterSubdomain from './master/subdomain.ts'
import masterUnmountedPath from './master/unmounted-path.ts'
import metricsCassandraStorage from './metrics/cassandra-storage.ts'
import metricsSubdomain from './metrics/subdomain.ts'
import nodeGroupsDefinition from './node-groups/definition.ts'
import nodeGroupsKubeletArgument from './node-groups/kubelet-argument.ts'
import nodeGroupsName from './node-groups/name.ts'
import nodeGroupsRoles from './node-groups/roles.ts'
import nodeGroupsRuntime from './node-groups/runtime.ts'
import provisioningBaseImage from './provisioning/base-image.ts'
import provisioningDnsZone from './provisioning/dns-zone.ts'
import provisioningElbCertificate from './provisioning/elb-certificate.ts'
import provisioningOpenstackNetwork from './provisioning/openstack-network.ts'
import proxyApiNotExempt from './proxy/api-not-exempt.ts'
import proxyEtcdNotExempt from './proxy/etcd-not-exempt.ts'
import proxyNodeSysconfig from './proxy/node-sysconfig.ts'
import registryGlusterfsSource from './registry/glusterfs-source.ts'
import registryObjectStorage from './registry/object-storage.ts'
import scaleUpNewHosts from './scale-up/new-hosts.ts'
import scaleUpRhelWorkers from './scale-up/rhel-workers.ts'
import scaleUpWorkers from './scale-up/workers.ts'
import schedulingNoMatchingNode from './scheduling/no-matching-node.ts'
import schedulingSelectorForm from './scheduling/selector-form.ts'
import schedulingUnschedulableMaster from './scheduling/unschedulable-master.ts'
import sdnDnsmasq from './sdn/dnsmasq.ts'
import sdnOnePlugin from './sdn/one-plugin.ts'
import sdnPluginName from './sdn/plugin-name.ts'
import sdnPluginSettings from './sdn/plugin-settings.ts'
import storageDynamicProvisioning from './storage/dynamic-provisioning.ts'
import storageHostpathAccess from './storage/hostpath-access.ts'
import storageKind from './storage/kind.ts'
import storageNfsHost from './storage/nfs-host.ts'
import storageNfsUnsupported from './storage/nfs-unsupported.ts'
import storageVolume from './storage/volume.ts'
import variableDeprecated from './variable/deprecated.ts'
import variableMisspelt from './variable/misspelt.ts'
import variableRemoved from './variable/removed.ts'
import variableStandalonePrometheus from './variable/standalone-prometheus.ts'
import variableUnknown from './variable/unknown.ts'
import variableUnread from './variable/unread.ts'
import versionDocker from './version/docker.ts'
import versionEtcdImage from './version/etcd-image.ts'
import versionImageTag from './version/image-tag.ts'
import versionMismatch from './version/mismatch.ts'
import versionPackageDash from './version/package-dash.ts'
import versionRelease from './version/release.ts'
import versionUnpinnedContainers from './version/unpinned-containers.ts'
import versionUnreleased from './version/unreleased.ts'

export default [
  certificateFiles,
  certificateInternalName,
  certificateNamedCa,
  cloudIngressRange,
  cloudKind,
  cloudOpenstackLogin,
  cloudSettings,
  componentAutoscaler,
  componentEfsProvisioner,
  componentManagement,
  componentMetering,
  componentProblemDetector,
  componentServiceBroker,
  deploymentBecomeForAll,
  deploymentBrokerRemoval,
  deploymentContainerRuntime,
  deploymentHealthCheck,
  deploymentHostName,
  deploymentHostNameLength,
  deploymentImagePattern,
  deploymentJsonText,
  deploymentKubeletName,
  deploymentRegistryLogin,
  deploymentTwoTypes,
  deploymentType,
  glusterfsDevices,
  glusterfsHostCount,
  glusterfsImageTag,
  glusterfsNotANode,
  glusterfsUntaggedImage,
  groupsLoadBalancerOnMaster,
  groupsMasterNotNode,
  groupsRequired,
  groupsSharedIdentity,
  groupsSize,
  identityAttributes,
  identityCaFile,
  identityChallenge,
  identityGrantMethod,
  identityHtpasswdFile,
  identityHtpasswdHash,
  identityKeys,
  identityKind,
  identityLdapInsecure,
  identityList,
  identityMappingMethod,
  identitySessionSecrets,
  identitySettings,
  identitySingleLogin,
  identityUniqueName,
  inventoryBrokenLiteral,
  inventoryCutValue,
  inventoryEndlessReference,
  inventoryGroupAsHost,
  inventoryGroupKey,
  inventoryHostPattern,
  inventoryLostQuotes,
  inventoryMisplacedComma,
  inventoryMisspeltBoolean,
  inventoryMultiLineValue,
  inventoryOverridden,
  inventoryReleaseAsNumber,
  inventoryRepeatedVariable,
  inventoryStrayQuotes,
  inventoryTrailingComment,
  inventoryUnquotedTemplate,
  inventoryUnreadFile,
  inventoryVariableAsHost,
  inventoryVariableName,
  loggingNodeSelector,
  loggingOverruledVariable,
  loggingSettings,
  masterClusterHostname,
  masterClusterMethod,
  masterConsolePort,
  masterImportRegistries,
  masterRestartMode,
  masterSubdomain,
  masterUnmountedPath,
  metricsCassandraStorage,
  metricsSubdomain,
  nodeGroupsDefinition,
  nodeGroupsKubeletArgument,
  nodeGroupsName,
  nodeGroupsRoles,
  nodeGroupsRuntime,
  provisioningBaseImage,
  provisioningDnsZone,
  provisioningElbCertificate,
  provisioningOpenstackNetwork,
  proxyApiNotExempt,
  proxyEtcdNotExempt,
  proxyNodeSysconfig,
  registryGlusterfsSource,
  registryObjectStorage,
  scaleUpNewHosts,
  scaleUpRhelWorkers,
  scaleUpWorkers,
  schedulingNoMatchingNode,
  schedulingSelectorForm,
  schedulingUnschedulableMaster,
  sdnDnsmasq,
  sdnOnePlugin,
  sdnPluginName,
  sdnPluginSettings,
  storageDynamicProvisioning,
  storageHostpathAccess,
  storageKind,
  storageNfsHost,
  storageNfsUnsupported,
  storageVolume,
  variableDeprecated,
  variableMisspelt,
  variableRemoved,
  variableStandalonePrometheus,
  variableUnknown,
  variableUnread,
  versionDocker,
  versionEtcdImage,
  versionImageTag,
  versionMismatch,
  versionPackageDash,
  versionRelease,
  versionUnpinnedContainers,
  versionUnreleased,
]
