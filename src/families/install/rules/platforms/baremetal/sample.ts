import { indented } from '../../../../../model/example.ts'

/** The smallest valid bare metal cluster, for examples. The lines continue the `baremetal` section. */
export function bareMetal(...lines: string[]): string {
  return `
    controlPlane: { replicas: 1 }
    compute: [{ name: worker, replicas: 0 }]
    platform:
      baremetal:
        apiVIPs: [10.0.0.5]
        ingressVIPs: [10.0.0.7]
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 52:54:00:aa:bb:01
            bmc:
              address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1
              username: admin
              password: <password>${indented(lines, 8)}`
}
