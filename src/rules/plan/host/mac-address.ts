import { agentBorrowsHosts, agentConfigOf, agentEntriesOf } from '../../../families/install/load/agent.ts'
import { checksHosts } from '../../../families/install/load/baremetal.ts'
import { staticHost } from '../../../families/install/rules/agent/sample.ts'
import { bareMetal } from '../../../families/install/rules/platforms/baremetal/sample.ts'
import { platformOf } from '../../../families/install/scopes.ts'
import { MAC_ADDRESS, parseMac } from '../../../formats/address.ts'
import type { Format } from '../../../formats/format.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, onlyIf, type Rule } from '../../../model/rule.ts'
import { table, within } from '../../../model/table/table.ts'
import { byFamily } from '../interim.ts'

const WITH_COLONS: Format = {
  expected: 'a unicast MAC address with colons, such as `52:54:00:12:34:56`',
  test: (text) => MAC_ADDRESS.test(text) && text.includes(':'),
  repair: parseMac,
}

const unrecognised = {
  format: WITH_COLONS,
  severity: 'warning',
  consequence: 'The host will not be recognised by it.',
} as const

export default {
  id: 'host/mac-address',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: allOf(
      onlyIf(
        (cluster, target) => checksHosts(cluster, target) || agentBorrowsHosts(cluster, target),
        table(platformOf('baremetal'), [
          { at: 'hosts.*.bootMACAddress', required: true, unique: true, ignoreCase: true, refusedIn: '4.5+' },
          { at: 'hosts.*.bootMACAddress', ...unrecognised },
        ]),
      ),
      table(agentEntriesOf, [
        { at: 'bootMACAddress', format: MAC_ADDRESS, when: (host) => host.child('networkConfig').isUnset },
      ]),
      table(agentConfigOf, [
        { at: 'hosts.*.interfaces', required: true },
        { at: 'hosts.*.interfaces.*.macAddress', required: true, format: MAC_ADDRESS, unique: true, ignoreCase: true },
      ]),
      table(within(agentConfigOf, 'hosts.*'), [
        { at: 'interfaces.*.macAddress', format: WITH_COLONS, when: (host) => host.child('networkConfig').isSet },
        { at: 'interfaces.*.macAddress', ...unrecognised },
      ]),
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each host has its own MAC address, written with colons.',
  why: 'A booted machine is matched to its entry by MAC address. The installer does not look at the form of `bootMACAddress`.',
  symptom:
    'A bare metal host never leaves the `registering` state, or an agent host comes up without its name and address.',
  reports: ['https://github.com/openshift/installer/pull/9052'],
  examples: [
    mutate(staticHost(), '52:54:00:aa:bb:01', '52-54-00-aa-bb-01'),
    mutate(bareMetal(), '52:54:00:aa:bb:01', '52:54:00:aa:bb', { method: 'ipi' }),
  ],
})
