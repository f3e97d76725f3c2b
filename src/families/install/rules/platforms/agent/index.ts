// Written by `npm run generate`.
import agentArchitecture from './architecture.ts'
import agentBootArtifacts from './boot-artifacts.ts'
import agentClusterName from './cluster-name.ts'
import agentControlPlane from './control-plane.ts'
import agentFeatureSet from './feature-set.ts'
import agentIgnoredSetting from './ignored-setting.ts'
import agentPlatform from './platform.ts'
import agentRendezvousAddress from './rendezvous-address.ts'
import agentRendezvousHost from './rendezvous-host.ts'
import agentSingleNode from './single-node.ts'
import agentVsphereFolder from './vsphere-folder.ts'

export default [
  agentArchitecture,
  agentBootArtifacts,
  agentClusterName,
  agentControlPlane,
  agentFeatureSet,
  agentIgnoredSetting,
  agentPlatform,
  agentRendezvousAddress,
  agentRendezvousHost,
  agentSingleNode,
  agentVsphereFolder,
]
