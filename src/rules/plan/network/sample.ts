/** For the rules' examples: a dual-stack cluster on a platform, with its two service networks in this order. */
export function dualStack(platform: string, services = ['172.30.0.0/16', 'fd02::/112']): string {
  return `
    platform:
      ${platform}
    networking:
      networkType: OVNKubernetes
      machineNetwork:
      - cidr: 192.168.40.0/24
      - cidr: fd00:40::/64
      clusterNetwork:
      - cidr: 10.128.0.0/14
        hostPrefix: 23
      - cidr: fd01::/48
        hostPrefix: 64
      serviceNetwork:
      - ${services[0]}
      - ${services[1]}`
}
