import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SET } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformIsNot, wholeConfig } from '../../scopes.ts'

const when = { bootstrapInPlace: SET }
const consequence = '`create single-node-ignition-config` stops on this.'

export default {
  id: 'cluster/bootstrap-in-place',
  severity: 'warning',
  methods: ['ipi', 'upi'],
  yieldsTo: ['baremetal/bootstrap-in-place'],
  check: table(wholeConfig, [
    { at: 'bootstrapInPlace.installationDisk', when, required: true, consequence },
    { at: 'controlPlane.replicas', when, max: 1, consequence },
    {
      at: 'bootstrapInPlace',
      when: platformIsNot('none', 'external'),
      releases: '4.10+',
      methods: ['ipi'],
      forbidden: true,
      severity: 'error',
      consequence: '`create cluster` stops on this.',
      help: 'Remove it: the installer makes a single node with a bootstrap machine.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary:
    '`bootstrapInPlace` needs an installation disk and a single control plane node, and rules out `create cluster`.',
  why:
    'Only `create single-node-ignition-config` reads the section, and from 4.10 `create cluster` refuses it. The ' +
    'agent-based installer and the assisted installer ignore it.',
  reports: ['https://github.com/openshift/installer/pull/5218'],
  examples: [
    {
      wrong: 'platform:\n  none: {}\ncontrolPlane:\n  replicas: 1\nbootstrapInPlace: {}',
      right: 'platform:\n  none: {}\ncontrolPlane:\n  replicas: 1\nbootstrapInPlace:\n  installationDisk: /dev/sda',
    },
  ],
})
