import { IP_ADDRESS, MAC_ADDRESS } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import { quoteAll } from '../../../../../support/quote.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'

const MAC_KEYS = ['externalMACAddress', 'provisioningMACAddress']
const [IP, GATEWAY, DNS] = ['bootstrapExternalStaticIP', 'bootstrapExternalStaticGateway', 'bootstrapExternalStaticDNS']

/** Reports at the first key that is there, since that is what makes the others necessary. */
const checkTogether: Check<InstallCluster> = ({ config }, { report, target }) => {
  const fields = [IP, GATEWAY, DNS].map((key) => config.get('platform.baremetal').child(key))
  const given = fields.find((field) => field.isSet)
  if (!given) return
  const missing = fields.filter((field) => field.isUnset && (field.step !== DNS || target.isRelease('4.14+')))
  if (!missing.length) return
  const names = missing.map(({ name }) => name)
  report(given, `${given.label} needs ${quoteAll(names, 'and')} to be set too.`, {
    consequence: installerStops('the bootstrap machine needs all of its static network settings, or none'),
    onKey: true,
  })
}

export default {
  id: 'baremetal/bootstrap-network',
  severity: 'error',
  methods: ['ipi'],
  check: allOf(
    checkTogether,
    table(platformOf('baremetal'), [
      { at: MAC_KEYS, format: MAC_ADDRESS, unique: true, ignoreCase: true },
      {
        at: [IP, GATEWAY],
        format: IP_ADDRESS,
        severity: 'warning',
        consequence: 'The bootstrap machine will have no network.',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "The bootstrap machine's MAC addresses and static network settings are complete and well formed.",
  why:
    'The bootstrap machine is a virtual machine on the provisioning host, with one interface on each bridge. A ' +
    'static address needs a gateway and, from 4.14, a DNS server.',
  examples: [mutate(bareMetal('externalMACAddress: 52:54:00:aa:bb:10'), 'bb:10', 'bb')],
})
