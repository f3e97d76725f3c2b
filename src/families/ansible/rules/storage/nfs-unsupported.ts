import { entriesOf } from '../../../../formats/release.ts'
import { choiceOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, isSupportedOnly } from '../../scopes.ts'

/** The releases that refuse NFS for each group of components. */
const COMPONENTS = {
  '3.9.21+': ['logging', 'loggingops', 'metrics'],
  '3.9.21-3.10': ['hosted_registry'],
  '3.9.21-3.11.40': ['prometheus', 'prometheus_alertmanager', 'prometheus_alertbuffer'],
}

export default {
  id: 'storage/nfs-unsupported',
  severity: 'error',
  releases: '3.9.21+',
  check: table(
    everyHost,
    entriesOf(COMPONENTS).map(([releases, components]) => ({
      at: components.map((component) => `openshift_${component}_storage_kind`),
      when: isSupportedOnly,
      noneOf: ['nfs'],
      offers: (kind, vars) => [
        ...choiceOf(vars.child('openshift_enable_unsupported_configurations'), [true]),
        ...choiceOf(kind, ['dynamic']),
      ],
      releases,
      consequence: `OpenShift ${releases} stops on this.`,
      help: 'Choose other storage, or set `openshift_enable_unsupported_configurations=true`.',
    })),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Core components use NFS only with `openshift_enable_unsupported_configurations`.',
  why:
    'The installer refuses NFS for logging and metrics, installed or not, and before 3.11 for the registry and ' +
    'Prometheus too. There is no fix, since giving up support is your decision.',
  examples: [
    {
      wrong: `
        openshift_metrics_storage_kind=nfs
        openshift_metrics_storage_host=nfs.example.com`,
      right: `
        openshift_metrics_storage_kind=nfs
        openshift_metrics_storage_host=nfs.example.com
        openshift_enable_unsupported_configurations=true`,
    },
  ],
})
