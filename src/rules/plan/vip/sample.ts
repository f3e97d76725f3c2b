// Clusters for the rules' examples, each with the given lines in its vSphere section.

const VSPHERE = `
platform:
  vsphere:
    vCenter: vcenter.example.com
    username: installer
    password: <password>
    datacenter: dc1
    cluster: rack1
    defaultDatastore: ds1
    network: segment-40`

const IPV4 = `
networking:
  machineNetwork: [{ cidr: 192.168.40.0/24 }]`

const DUAL_STACK = `
networking:
  machineNetwork: [{ cidr: 192.168.40.0/24 }, { cidr: 'fd00:40::/64' }]
  clusterNetwork: [{ cidr: 10.128.0.0/14, hostPrefix: 23 }, { cidr: 'fd01::/48', hostPrefix: 64 }]
  serviceNetwork: [172.30.0.0/16, 'fd02::/112']`

export function vsphereWith(...lines: string[]): string {
  return [IPV4 + VSPHERE, ...lines].join('\n    ')
}

export function dualStackWith(...lines: string[]): string {
  return [DUAL_STACK + VSPHERE, ...lines].join('\n    ')
}
