import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

export default {
  id: 'agent/cluster-name',
  severity: 'warning',
  check({ config, agent }, { report }) {
    const [name, own] = [config.get('metadata.name'), agent.get('metadata.name')]
    if (!name.text || !own.text || name.text === own.text) return
    report(own, `The agent-config is named ${own.shown}, and its install-config ${name.shown}.`, {
      consequence: "The cluster gets the install-config's name.",
      help: 'If one of the two was copied from another cluster, check the rest of it too.',
      related: { "the cluster's name": name },
    })
  },
} satisfies Rule<InstallCluster>

const named = (name: string): Record<string, string> => ({
  'install-config.yaml':
    'metadata:\n  name: edge\ncontrolPlane: { name: master, replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\n' +
    'networking:\n  machineNetwork: [{ cidr: 10.0.0.0/24 }]',
  'agent-config.yaml': `metadata:\n  name: ${name}\nrendezvousIP: 10.0.0.10`,
})

export const page = (): Page => ({
  summary: 'An agent-config has the name of its install-config.',
  why: 'The installer does not compare them, but two names are the usual sign of a copy that was only half edited.',
  examples: [{ wrong: named('rack1'), right: named('edge') }],
})
