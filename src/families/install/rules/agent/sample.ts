import { indented } from '../../../../model/example.ts'
import type { Snippet } from '../../../../model/page.ts'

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
