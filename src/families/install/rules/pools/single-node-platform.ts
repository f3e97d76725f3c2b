import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SET, UNSET, type Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformIsNot, wholeConfig } from '../../scopes.ts'

const SINGLE_NODE: Row = { at: 'controlPlane.replicas', noneOf: [1], offers: [3] }

const lacksSingleNode = platformIsNot('aws', 'azure', 'gcp', 'ibmcloud', 'powervs', 'none', 'external')

export default {
  id: 'pools/single-node-platform',
  severity: 'warning',
  releases: '4.18+',
  yieldsTo: ['baremetal/bootstrap-in-place', 'pools/arbiter', 'agent/single-node'],
  check: table(wholeConfig, [
    {
      ...SINGLE_NODE,
      // Beside an agent-config, `agent/single-node` says so.
      when: (config, cluster) => cluster.input.agent === undefined && lacksSingleNode(config, cluster),
      consequence: 'The installer makes no single-node cluster on this platform.',
      help: 'Use three nodes, or the platform `none`.',
    },
    {
      ...SINGLE_NODE,
      when: { 'platform.external': SET, 'bootstrapInPlace.installationDisk': UNSET },
      methods: ['ipi', 'upi'],
      consequence: 'The installer stops when it writes the manifests.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A control plane of one node is on a platform that supports it.',
  why:
    'From 4.18 the installer loads such a file, and stops when it writes the machine manifests. The public clouds ' +
    'and `none` take a single node, and `external` does with `bootstrapInPlace`.',
  symptom: 'The installer stops with `this install method does not support Single Node installation on platform`.',
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          replicas: 3
        platform:
          external: {}`,
      '3',
      '1',
    ),
  ],
})
