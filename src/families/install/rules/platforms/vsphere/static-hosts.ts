import { CIDR, IP_ADDRESS } from '../../../../../formats/address.ts'
import type { Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { checkReference } from '../../../../../model/references.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { domainNamesOf } from '../../../failure-domains.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { vsphere } from './sample.ts'

const ADDRESS_WITH_PREFIX: Format = { ...CIDR, expected: 'an address with its prefix length, such as `10.0.0.10/24`' }

const checkDomains: Check<InstallCluster> = ({ config }, context) => {
  const section = config.get('platform.vsphere')
  const definitions = domainNamesOf(section)
  for (const domain of section.all('hosts.*.failureDomain')) checkReference(domain, definitions, context)
}

export default {
  id: 'vsphere/static-hosts',
  severity: 'error',
  releases: '4.14+',
  methods: ['ipi', 'upi'],
  check: allOf(
    table(within(platformOf('vsphere'), 'hosts.*'), [
      { at: 'networkDevice.ipAddrs', required: true },
      { at: 'networkDevice.ipAddrs.*', required: true, format: ADDRESS_WITH_PREFIX },
      { at: 'networkDevice.nameservers', maxItems: 3 },
      { at: ['networkDevice.gateway', 'networkDevice.nameservers.*'], format: IP_ADDRESS },
    ]),
    checkDomains,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A vSphere host with a static address has a complete network device and a known failure domain.',
  why: 'The installer passes these settings to the machine on its kernel command line.',
  examples: [
    mutate(
      `${vsphere(
        'hosts:',
        '  - { role: bootstrap, networkDevice: { ipAddrs: [10.0.0.10/24] } }',
        '  - { role: control-plane, networkDevice: { ipAddrs: [10.0.0.11/24] } }',
      )}
    controlPlane: { replicas: 1 }
    compute: [{ name: worker, replicas: 0 }]`,
      '11/24',
      '11',
    ),
  ],
})
