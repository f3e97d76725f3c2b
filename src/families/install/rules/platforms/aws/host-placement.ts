import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { not } from '../../../../../model/table/row.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

function isOutsideWorkers({ parent: settings }: Field): boolean {
  if (settings?.step === 'defaultMachinePlatform') return true
  const name = settings?.parent?.parent?.child('name')
  return name !== undefined && not('worker')(name)
}

export default {
  id: 'aws/host-placement',
  severity: 'error',
  releases: '4.22+',
  check: table(within(machineSettingsOf('aws'), 'hostPlacement'), [
    {
      at: '',
      when: isOutsideWorkers,
      forbidden: true,
      consequence: installerStops('only the `worker` pool may use dedicated hosts'),
    },
    { at: 'affinity', required: true, oneOf: ['AnyAvailable', 'DedicatedHost'] },
    { at: 'dedicatedHost', when: { affinity: 'AnyAvailable' }, forbidden: true },
    { at: 'dedicatedHost', when: { affinity: 'DedicatedHost' }, required: true },
    { at: 'dedicatedHost.*.id', required: true, unique: true },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Dedicated hosts are named in the `worker` pool alone, with the affinity `DedicatedHost`.',
  why: 'The control plane, edge pools and `defaultMachinePlatform` cannot be placed on dedicated hosts.',
  examples: [
    mutate(
      `
        featureSet: TechPreviewNoUpgrade
        compute:
        - name: worker
          platform:
            aws:
              hostPlacement:
                affinity: DedicatedHost
                dedicatedHost:
                - id: h-0a1b2c3d${onCloud('aws')}`,
      'DedicatedHost',
      'AnyAvailable',
    ),
  ],
})
