import type { Snippet } from '../../../model/page.ts'
import { agentHost } from '../host/sample.ts'

/** One node for the agent-based installer, for examples. The lines are its NMState document. */
export function nmstate(...lines: string[]): Snippet {
  return agentHost('networkConfig:', ...lines.map((line) => `  ${line}`))
}

/** A document with a static address on one card. The lines continue it. */
export function card(...lines: string[]): Snippet {
  return nmstate(
    'interfaces:',
    '  - name: eno1',
    '    type: ethernet',
    '    ipv4:',
    '      enabled: true',
    '      address: [{ ip: 10.0.0.10, prefix-length: 24 }]',
    ...lines,
  )
}

/** A document with a bond over that card. The lines continue `link-aggregation`. */
export function bond(...lines: string[]): Snippet {
  return nmstate(
    'interfaces:',
    '  - name: bond0',
    '    type: bond',
    '    ipv4: { enabled: true, dhcp: true }',
    '    link-aggregation:',
    '      mode: active-backup',
    '      port: [eno1]',
    ...lines,
  )
}

export const DEFAULT_ROUTE = [
  'routes:',
  '  config:',
  '    - destination: 0.0.0.0/0',
  '      next-hop-address: 10.0.0.1',
  '      next-hop-interface: eno1',
]

export const NAME_SERVER = ['dns-resolver:', '  config: { server: [10.0.0.2] }']
