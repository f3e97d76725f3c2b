import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

export default { id: 'syntax/unrecognised', severity: 'error' } satisfies RuleHeader

export const page = (): Page => ({
  summary: 'A file that was checked must stay one that can be checked.',
  why:
    'A change that empties or overwrites a file would otherwise pass, as nothing of ours is left to find fault with. ' +
    'To retire a cluster, delete its files. An empty `install-config.yaml` is also an error where the command line ' +
    'names it, and otherwise a warning.',
  examples: [
    {
      before: { 'edge.yaml': 'apiVersion: v1beta1\nkind: AgentConfig\nrendezvousIP: 10.0.0.10' },
      wrong: { 'edge.yaml': '404: Not Found' },
      right: { 'edge.yaml': 'apiVersion: v1beta1\nkind: AgentConfig\nrendezvousIP: 10.0.0.11' },
    },
  ],
})
