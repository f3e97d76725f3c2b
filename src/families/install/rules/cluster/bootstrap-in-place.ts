import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SET } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

const when = { bootstrapInPlace: SET }
const consequence = '`create single-node-ignition-config` stops on this.'

export default {
  id: 'cluster/bootstrap-in-place',
  severity: 'warning',
  methods: ['ipi', 'upi'],
  check: table(wholeConfig, [
    { at: 'bootstrapInPlace.installationDisk', when, required: true, consequence },
    { at: 'controlPlane.replicas', when, max: 1, consequence },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`bootstrapInPlace` needs an installation disk and a single control plane node.',
  why:
    'Only `create single-node-ignition-config` reads the section, and only that command checks it. The agent-based ' +
    'installer and the assisted installer ignore it.',

  examples: [
    {
      wrong: 'platform:\n  none: {}\ncontrolPlane:\n  replicas: 1\nbootstrapInPlace: {}',
      right: 'platform:\n  none: {}\ncontrolPlane:\n  replicas: 1\nbootstrapInPlace:\n  installationDisk: /dev/sda',
    },
  ],
})
