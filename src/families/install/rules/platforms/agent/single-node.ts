import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { fix, type Context, type Fix, type Rule } from '../../../../../model/rule.ts'
import { SINGLE_NODE } from '../../../../../rules/plan/host/sample.ts'
import { set } from '../../../../../syntax/change.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { AGENT_INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { replicasOf } from '../../../load/roles.ts'

function noWorkers({ config }: InstallCluster, replicas: Field): Fix | undefined {
  const compute = config.child('compute')
  if (replicas.isWritten) return undefined
  return fix(
    'Ask for no workers',
    compute.isWritten ? set(replicas, 0) : set(compute, [{ name: 'worker', replicas: 0 }]),
  )
}

function reportWorkers(cluster: InstallCluster, { report }: Context): void {
  const { master, worker } = replicasOf(cluster)
  const { isWritten } = worker.field
  const asked = `\`compute\` asks for ${worker.count}${isWritten ? '' : ' by default'}`
  report(
    isWritten ? worker.field : master.field,
    `There are workers beside a single control plane node, as ${asked}.`,
    {
      consequence: AGENT_INSTALLER_STOPS,
      help: 'Set its `replicas` to 0.',
      fix: noWorkers(cluster, worker.field),
      related: { 'the size of the control plane': isWritten ? master.field : undefined },
    },
  )
}

export default {
  id: 'agent/single-node',
  severity: 'error',
  widens: 'support',
  releases: '4.12+',
  methods: ['agent'],
  check(cluster, context) {
    const { report, target } = context
    const { platform, platformName } = cluster
    const { master, worker } = replicasOf(cluster)
    const isBare = platformName === 'none' || platformName === 'external'
    if (master.count === undefined) return
    if (master.count !== 1) {
      if (platformName !== 'none' || !target.isRelease('4.12-4.13')) return
      report(
        master.field,
        `Before 4.14 the agent-based installer allows only one node on the platform \`none\`, not ${master.count}.`,
        { help: 'Use `baremetal` or `vsphere`.' },
      )
    } else if (worker.count && (platformName === 'none' || target.isRelease('4.14+'))) {
      reportWorkers(cluster, context)
    } else if (worker.count === 0 && platformName !== undefined && !isBare) {
      report(platform, `The agent-based installer refuses a single node on the platform ${platform.label}.`, {
        help: 'Use `none`.',
        related: { 'the size of the control plane': master.field },
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary:
    'An agent-based cluster with one control plane node has no other nodes, and the platform `none` or `external`.',
  why:
    'Without `compute`, a cluster gets three workers. In 4.12 and 4.13 the reverse holds too: the platform `none` is ' +
    'only for a single node.',
  reports: ['https://github.com/openshift/installer/pull/6223'],
  examples: [mutate(SINGLE_NODE, '\n      replicas: 0', '')],
})
