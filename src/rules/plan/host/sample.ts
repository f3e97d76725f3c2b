import { indented } from '../../../model/example.ts'
import type { Snippet } from '../../../model/page.ts'

/** One node for the agent-based installer, for examples. The lines continue its entry in `hosts`. */
export function agentHost(...lines: string[]): Snippet {
  return {
    'install-config.yaml': SINGLE_NODE,
    'agent-config.yaml': `
      rendezvousIP: 10.0.0.10
      hosts:
        - hostname: node-0
          role: master
          interfaces:
            - { name: eno1, macAddress: '52:54:00:aa:bb:01' }${indented(lines, 10)}`,
  }
}

/** The same node with a static address. */
export function staticHost(...lines: string[]): Snippet {
  return agentHost(
    'networkConfig:',
    '  interfaces:',
    '    - name: eno1',
    '      type: ethernet',
    '      ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }',
    ...lines,
  )
}

export const SINGLE_NODE = `
  controlPlane: { replicas: 1 }
  compute:
    - name: worker
      replicas: 0
  platform: { none: {} }`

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
