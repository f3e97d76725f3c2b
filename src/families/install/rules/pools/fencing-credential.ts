import { MAC_ADDRESS } from '../../../../formats/address.ts'
import type { Format } from '../../../../formats/format.ts'
import { parseUrl } from '../../../../formats/url.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table, within } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'
import { FENCED_CLUSTER } from './sample.ts'

const REDFISH_ADDRESS: Format = {
  expected: 'a Redfish URL, such as `redfish+https://bmc.example.com/redfish/v1/Systems/1`',
  test: (text) => {
    const url = parseUrl(text)
    return url !== undefined && text.includes('redfish') && (url.port !== '' || /http|redfish/.test(url.scheme))
  },
}

const credentialsOf = within(wholeConfig, 'controlPlane.fencing.credentials')

export default {
  id: 'pools/fencing-credential',
  severity: 'error',
  releases: '4.19+',
  check: allOf(
    table(within(credentialsOf, '*'), [
      { at: 'hostName', required: true, when: (credential) => credential.child('macAddress').isUnset },
    ]),
    table(credentialsOf, [
      { at: '*.hostName', unique: true },
      { at: '*.macAddress', format: MAC_ADDRESS, unique: true, ignoreCase: true },
      { at: '*.address', required: true, unique: true },
      { at: ['*.username', '*.password'], required: true },
      {
        at: '*.address',
        format: REDFISH_ADDRESS,
        refusedIn: '4.22+',
        consequence: 'The node cannot be fenced through it.',
      },
      { at: '*.certificateVerification', oneOf: ['Enabled', 'Disabled'] },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A fencing credential is complete, and names its own host and Redfish address.',
  why:
    'Each node is powered off through its own management controller. From 4.22 the installer also checks that the ' +
    'address is a Redfish URL, since fencing cannot use IPMI. From 4.23 `macAddress` may name the host.',
  examples: [mutate(FENCED_CLUSTER, 'redfish://bmc-1.example.com/1', 'ipmi://bmc-1.example.com')],
})
