import type { Pairing } from '../../model/pairing.ts'

const OF_A_CHART = /(?:^|\/)(?:Chart\.yaml|templates\/(?:.*\/)?_[^/]*)$/
const GITOPS_FOLDER = /(?:^|\/)(?:site|env|environment|cluster|override|config)s?\//

/** Applications and their values may lie anywhere, but reading all YAML would make every change cost as much. */
export function mayHoldValues(path: string): boolean {
  if (
    !/\.ya?ml$/.test(path) ||
    /(?:^|\/)(?:templates|\.github|(?:group|host)_vars)\/|(?:install|agent)-config/.test(path)
  )
    return false
  return /values|(?:^|[/._-])app(?:lication)?(?:set)?s?[/._-]|argo|gitops/i.test(path) || GITOPS_FOLDER.test(path)
}

/** Helm charts with their values, which files' names or Argo CD Applications give. */
export const helm: Pairing = {
  language: 'go',
  mayFeed: (path) => OF_A_CHART.test(path) || mayHoldValues(path),
  pairer: async () => (await import('./pairer.ts')).PAIRER,
}
