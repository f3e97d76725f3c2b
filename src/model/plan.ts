import type { AnsibleCluster } from '../families/ansible/load/cluster.ts'
import type { InstallCluster } from '../families/install/load/cluster.ts'

/** What a cluster will be, whichever family describes it. */
export interface Plan {
  readonly install?: InstallCluster
  readonly ansible?: AnsibleCluster
}
