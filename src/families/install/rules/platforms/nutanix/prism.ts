import { HOST } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import { setTo } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { nutanix } from './sample.ts'

const PRISM_PORT = 9440

export default {
  id: 'nutanix/prism',
  severity: 'error',
  check: table(platformOf('nutanix'), [
    { at: ['prismCentral.endpoint.address', 'prismElements.*.endpoint.address'], required: true, format: HOST },
    {
      at: ['prismCentral.endpoint.port', 'prismElements.*.endpoint.port'],
      required: true,
      min: 1,
      max: 65_535,
      fix: (port) => (port.isUnset ? setTo(port, PRISM_PORT) : undefined),
    },
    {
      at: ['prismCentral.username', 'prismCentral.password'],
      required: true,
      when: (_, { input }) => !input.isEmbedded,
    },
    { at: 'prismElements', required: true, maxItems: 1 },
    { at: 'prismElements.*.uuid', required: true },
    { at: 'prismAPICallTimeout', min: 1 },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'There is one Prism Central and one Prism Element, each with a host name and a port.',
  why:
    'The installer creates machines through Prism Central, on the cluster that the Prism Element names. Neither port ' +
    'has a default; Prism listens on 9440.',
  examples: [mutate(nutanix(), 'address: central', 'address: https://central')],
})
