import { mutate } from '../../../../model/example.ts'
import { choiceOf, removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformIsNot, wholeConfig } from '../../scopes.ts'

function hasOnePool(config: Field): boolean {
  return config.all('compute.*').filter((pool) => pool.isWritten).length === 1
}

export default {
  id: 'pools/name',
  severity: 'error',
  check: table(wholeConfig, [
    { at: 'compute.0.name', when: hasOnePool, required: true, oneOf: ['worker', 'edge'], fixTo: 'worker' },
    { at: 'compute.*.name', required: true, oneOfByRelease: { '4.1+': ['worker'], '4.13+': ['edge'] }, unique: true },
    {
      at: 'compute.*.name',
      when: platformIsNot('aws'),
      noneOf: ['edge'],
      offers: (name) => [...choiceOf(name, ['worker']), removalOf(name.parent ?? name)],
      consequence: installerStops('only AWS has edge pools'),
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Each compute pool is named `worker`, or `edge` on AWS, and no name is used twice.',
  why:
    'The installer builds one set of machines for each role that it knows. Add further kinds of machine after the ' +
    'install, with machine sets. The names of the control plane and the arbiter are overwritten, so any will do ' +
    'there.',
  examples: [
    mutate(
      `
        compute:
        - name: worker
          replicas: 3`,
      'worker',
      'workers',
    ),
  ],
})
