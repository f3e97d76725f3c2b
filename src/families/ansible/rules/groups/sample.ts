/** The host sections of an inventory, with hosts named in short. Each node can take every role. */
export function inventoryOf(groups: Readonly<Record<string, readonly string[]>>): string {
  const all = { masters: ['master1'], etcd: ['master1'], nodes: groups.masters ?? ['master1'], ...groups }
  return Object.entries(all)
    .flatMap(([group, hosts]) => {
      const settings = group.endsWith('nodes') ? ' openshift_node_group_name=node-config-all-in-one' : ''
      return [`[${group}]`, ...hosts.map((host) => `${host}.example.com${settings}`)]
    })
    .join('\n')
}
