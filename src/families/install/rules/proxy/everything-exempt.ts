import { parseCidr } from '../../../../formats/address.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { planFor } from '../../plan.ts'

export default {
  id: 'proxy/everything-exempt',
  severity: 'warning',
  yieldsTo: ['network/cidr'],
  check(cluster, { report }) {
    const old = cluster.config.get('networking.machineCIDR')
    if (parseCidr(old.text)?.prefix !== 0 || !planFor(cluster).proxyInUse()) return
    report(old, `${old.label} is ${old.shown}, which the network operator exempts from the proxy.`, {
      consequence: 'No call to an address will use the proxy.',
      fix: removalOf(old),
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'With a proxy, a leftover `machineCIDR` must not hold every address.',
  why:
    'Beside `machineNetwork` the installer does not check the old key, but the network operator still copies it into ' +
    'the no-proxy list.',
  symptom: 'Calls to outside addresses skip the proxy and time out.',
  reports: ['https://github.com/openshift/cluster-network-operator/pull/1903'],
  examples: [
    {
      wrong: `
        networking:
          machineCIDR: 0.0.0.0/0
          machineNetwork:
          - cidr: 192.168.40.0/24
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: .example.com`,
      right: `
        networking:
          machineNetwork:
          - cidr: 192.168.40.0/24
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: .example.com`,
    },
  ],
})
