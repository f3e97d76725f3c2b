import type { ReleaseRange } from '../../../../../formats/release.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SINGLE_NODE } from '../../../../../rules/plan/host/sample.ts'
import { quote } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

const IGNORED = [
  'credentialsMode',
  'bootstrapInPlace.installationDisk',
  'networking.ovnKubernetesConfig',
  'controlPlane.diskSetup',
  'compute.*.diskSetup',
  'controlPlane.platform.*',
  'compute.*.platform.*',
  'platform.*.defaultMachinePlatform',
  'platform.baremetal.externalBridge',
  'platform.baremetal.provisioningBridge',
  'platform.vsphere.clusterOSImage',
  'platform.vsphere.diskType',
  'platform.vsphere.hosts',
  'platform.nutanix.clusterOSImage',
  'platform.nutanix.preloadedOSImageName',
  'platform.nutanix.prismAPICallTimeout',
  'platform.nutanix.failureDomains',
]

/** Settings that do no harm while they have the value that the installer uses anyway. */
const FIXED: readonly [path: string, used: string, releases?: ReleaseRange][] = [
  ['publish', 'External'],
  ['controlPlane.hyperthreading', 'Enabled'],
  ['compute.*.hyperthreading', 'Enabled'],
  ['platform.baremetal.hosts.*.bootMode', 'UEFI'],
  ['additionalTrustBundlePolicy', 'Proxyonly', '4.12-4.17'],
  ['platform.vsphere.loadBalancer.type', 'OpenShiftManagedDefault', '4.15+'],
  ['platform.nutanix.loadBalancer.type', 'OpenShiftManagedDefault', '4.19+'],
]

/** Neither a default nor an empty block. */
function saysSomething(field: Field): boolean {
  const hasContent = field.text !== undefined || field.children.some((child) => child.isWritten)
  return field.isWritten && field.isSet && hasContent
}

export default {
  id: 'agent/ignored-setting',
  severity: 'warning',
  releases: '4.12+',
  yieldsTo: ['trust/policy', 'load-balancer/type'],
  methods: ['agent'],
  check({ config }, { report, target }) {
    const changed = FIXED.flatMap(([path, used, releases]) =>
      config.all(path).filter(({ text = used }) => text !== used && (!releases || target.isRelease(releases))),
    )
    const ignored = [...IGNORED.flatMap((path) => config.all(path)), ...changed]
    for (const field of ignored.filter(saysSomething)) {
      report(field, `The agent-based installer ignores ${quote(field.path)}.`, {
        consequence: 'It has no effect.',
        onKey: true,
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'install-config has no settings that the agent-based installer ignores.',
  why:
    'It creates no machines and no bootstrap host, so the settings for those have no effect. Choose the installation ' +
    'disk with `rootDeviceHints` in agent-config. Before 4.18 it also drops `additionalTrustBundlePolicy`.',
  reports: ['https://github.com/openshift/installer/pull/9164'],
  examples: [{ wrong: `${SINGLE_NODE}\n  bootstrapInPlace: { installationDisk: /dev/sda }`, right: SINGLE_NODE }],
})
