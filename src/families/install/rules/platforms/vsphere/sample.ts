import { indented } from '../../../../../model/example.ts'

/** A valid vSphere section, for examples. The lines continue it. */
export function vsphere(...lines: string[]): string {
  return `
    platform:
      vsphere:
        apiVIPs: [10.0.0.5]
        ingressVIPs: [10.0.0.7]
        vcenters:
          - server: vcsa.example.com
            user: installer@vsphere.local
            password: <password>
            datacenters: [dc1]
        failureDomains:
          - name: east-a
            region: east
            zone: a
            server: vcsa.example.com
            topology:
              datacenter: dc1
              computeCluster: /dc1/host/cluster1
              datastore: /dc1/datastore/ssd
              folder: /dc1/vm/openshift
              networks: [machines]${indented(lines, 8)}`
}

/** The same, with machine settings for the control plane. */
export function vspherePool(settings: string): string {
  return `${vsphere()}
    controlPlane:
      platform:
        vsphere: { ${settings} }`
}
