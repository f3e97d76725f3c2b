import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformOf } from '../../scopes.ts'

const SAMPLE = `
  platform:
    external:
      platformName: oci
      cloudControllerManager: External`

export default {
  id: 'external/cloud-controller',
  severity: 'error',
  releases: '4.14+',
  check: table(platformOf('external'), [
    {
      at: 'cloudControllerManager',
      required: true,
      oneOf: ['External'],
      fixTo: 'External',
      when: { platformName: 'oci' },
      methods: ['agent'],
    },
    {
      at: 'cloudControllerManager',
      oneOf: ['External', 'None'],
      severity: 'warning',
      consequence: 'The cluster will expect no cloud controller.',
    },
    { at: 'platformName', required: true, oneOf: ['oci'], releases: '4.14', methods: ['agent'] },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An external platform that brings its own cloud controller says so with `External`.',
  why:
    'Any other value means that there is none, so nodes are not initialised by the provider. The agent-based ' +
    'installer needs it on Oracle Cloud, which in 4.14 is its only external platform.',
  examples: [
    mutate(SAMPLE, '\n      cloudControllerManager: External', '', { method: 'agent' }),
    mutate(SAMPLE, ': External', ': external'),
  ],
})
