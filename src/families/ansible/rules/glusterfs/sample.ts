/** For examples: a `[glusterfs]` group of this many hosts, which are nodes too. */
export function storageNodes(count: number): string {
  return `
        [glusterfs]
        store[1:${count}].example.com glusterfs_devices='["/dev/sdc"]'
        [nodes:children]
        glusterfs
        [glusterfs:vars]
        openshift_node_group_name=node-config-compute`
}
