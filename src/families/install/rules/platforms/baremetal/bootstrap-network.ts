import { IP_ADDRESS, MAC_ADDRESS } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'

const MAC_KEYS = ['externalMACAddress', 'provisioningMACAddress']
const [IP, GATEWAY, DNS] = ['bootstrapExternalStaticIP', 'bootstrapExternalStaticGateway', 'bootstrapExternalStaticDNS']

const anySet =
  (...keys: string[]) =>
  (baremetal: Field) =>
    keys.some((key) => baremetal.child(key).isSet)
const consequence = installerStops('the bootstrap machine needs all of its static network settings, or none')

export default {
  id: 'baremetal/bootstrap-network',
  severity: 'error',
  methods: ['ipi'],
  check: table(platformOf('baremetal'), [
    { at: MAC_KEYS, format: MAC_ADDRESS, unique: true, ignoreCase: true },
    { at: [IP, GATEWAY], required: true, when: anySet(IP, GATEWAY), releases: '4.11-4.13', consequence },
    { at: [IP, GATEWAY, DNS], required: true, when: anySet(IP, GATEWAY, DNS), releases: '4.14+', consequence },
    {
      at: [IP, GATEWAY],
      format: IP_ADDRESS,
      severity: 'warning',
      consequence: 'The bootstrap machine will have no network.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "The bootstrap machine's MAC addresses and static network settings are complete and well formed.",
  why:
    'The bootstrap machine is a virtual machine on the provisioning host, with one interface on each bridge. A ' +
    'static address needs a gateway and, from 4.14, a DNS server.',
  examples: [mutate(bareMetal('externalMACAddress: 52:54:00:aa:bb:10'), 'bb:10', 'bb')],
})
