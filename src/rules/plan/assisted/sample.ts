import type { Snippet } from '../../../model/page.ts'

/** For the rules' examples: three nodes with VIPs, whose install-config ends in these lines. */
export function agentCluster(lines: string, hosts = ''): Snippet {
  return {
    'install-config.yaml': `
      compute: [{ name: worker, replicas: 0 }]
      platform:
        baremetal: { apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.7] }
      ${lines}`,
    'agent-config.yaml': `
      rendezvousIP: 10.0.0.10${hosts}`,
  }
}
