import { BMC_DRIVERS, bmcDriverOf } from '../../../../../formats/bmc.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { fix, onlyIf, type Context, type Fix, type Rule } from '../../../../../model/rule.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import { nearestChoice } from '../../../../../support/nearest.ts'
import { quote } from '../../../../../support/quote.ts'
import { set } from '../../../../../syntax/change.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksProvisioningNetwork, hasProvisioningNetwork } from '../../../load/provisioning.ts'

function withDriver(address: Field, from: string, to: string | undefined): Fix | undefined {
  const { text = '' } = address
  return to === undefined ? undefined : fix(`Use the ${quote(to)} driver`, set(address, to + text.slice(from.length)))
}

function checkDriver(bmc: Field, baremetal: Field, { report, target }: Context): void {
  if (bmc.text === undefined) return
  const { name, hasVirtualMedia } = bmcDriverOf(bmc.text)
  const exists = BMC_DRIVERS.includes(name)
  const needsMedia = hasProvisioningNetwork(baremetal) === false
  if (exists && (hasVirtualMedia || !needsMedia)) return
  const severity = needsMedia && target.isRelease('4.11+') ? 'error' : 'warning'
  if (!exists) {
    return report(bmc, `There is no BMC driver ${quote(name)}.`, {
      consequence: 'This host cannot be powered on.',
      help: 'Use a scheme such as `redfish-virtualmedia`, `redfish` or `ipmi`.',
      severity,
      fix: withDriver(bmc, name, nearestChoice(name, BMC_DRIVERS)),
    })
  }
  report(bmc, `The ${quote(name)} driver boots hosts over the provisioning network, which is disabled.`, {
    consequence: 'This host cannot boot.',
    help: 'Use a virtual media driver, such as `redfish-virtualmedia`.',
    severity,
    related: { 'the setting of `provisioningNetwork`': baremetal.child('provisioningNetwork') },
    fix: withDriver(bmc, name, name === 'redfish' ? 'redfish-virtualmedia' : undefined),
  })
}

export default {
  id: 'baremetal/bmc-driver',
  severity: 'error',
  check: onlyIf(checksProvisioningNetwork, ({ config }, context) => {
    const baremetal = config.get('platform.baremetal')
    for (const bmc of baremetal.all('hosts.*.bmc.address')) checkDriver(bmc, baremetal, context)
  }),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A BMC address names a driver that exists and can boot the host.',
  why:
    'The scheme of the address picks the driver. Only the virtual media drivers can boot a host without a ' +
    'provisioning network; the others boot it with PXE.',
  symptom: 'The hosts stay in the `registering` or `inspecting` state until the installer times out.',
  reports: ['https://github.com/openshift/openshift-docs/pull/37365'],
  examples: [
    mutate(bareMetal('provisioningNetwork: Disabled'), 'redfish-virtualmedia', 'redfish', { method: 'ipi' }),
    mutate(bareMetal(), 'virtualmedia', 'virtual-media', { method: 'ipi' }),
  ],
})
