/** The kinds that describe clusters, each with its API group. */
export const GROUPS = {
  ClusterInstance: 'siteconfig.open-cluster-management.io',
  SiteConfig: 'ran.openshift.io',
  AgentClusterInstall: 'extensions.hive.openshift.io',
  ClusterDeployment: 'hive.openshift.io',
  InfraEnv: 'agent-install.openshift.io',
  NMStateConfig: 'agent-install.openshift.io',
  BareMetalHost: 'metal3.io',
  HostedCluster: 'hypershift.openshift.io',
  NodePool: 'hypershift.openshift.io',
  ClusterPool: 'hive.openshift.io',
  MachinePool: 'hive.openshift.io',
  ClusterImageSet: 'hive.openshift.io',
} as const

export type Kind = keyof typeof GROUPS

export const KINDS = Object.keys(GROUPS) as Kind[]
