import { parseCidr } from '../../../../formats/address.ts'
import type { ReleaseRange } from '../../../../formats/release.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import type { Field } from '../../../../syntax/field.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { structureOf } from '../../load/structure.ts'
import { everyMaster } from '../../scopes.ts'

/** The kinds for which the playbooks give the controllers a cloud provider. */
const PROVIDERS = new Map<string | undefined, ReleaseRange>([
  ['aws', '3.3+'],
  ['gce', '3.3+'],
  ['openstack', '3.3+'],
  ['azure', '3.10+'],
])

function providerIn(vars: Field, target: Target): Field | undefined {
  const argument = structureOf(vars.child('osm_controller_args')).get('cloud-provider.0')
  if (argument.isPresent) return argument
  const kind = vars.child('openshift_cloudprovider_kind')
  const releases = PROVIDERS.get(kind.text)
  return releases && target.isRelease(releases) ? kind : undefined
}

function checkRange(range: Field, provider: Field | undefined, { report }: Context): void {
  // A range that starts at 0.0.0.0 turns the feature off.
  if (!provider?.text || !parseCidr(range.text)?.first) return
  report(range, `${range.label} is set together with the cloud provider ${provider.shown}.`, {
    consequence: MASTER_FAILS,
    help: "Leave it out: the cloud's load balancers give services their addresses.",
    related: { 'the cloud provider': provider },
    fix: removalOf(range),
  })
}

export default {
  id: 'cloud/ingress-range',
  severity: 'error',
  releases: '3.3+',
  check(cluster, context) {
    for (const vars of everyMaster(cluster, context.target)) {
      const range = vars.child('openshift_master_ingress_ip_network_cidr')
      if (range.isSet) checkRange(range, providerIn(vars, context.target), context)
    }
    for (const config of cluster.masterConfigs) {
      const provider = config.get('kubernetesMasterConfig.controllerArguments.cloud-provider.0')
      checkRange(config.get('networkConfig.ingressIPNetworkCIDR'), provider, context)
    }
  },
} satisfies Rule<AnsibleCluster>

const AWS = 'openshift_cloudprovider_kind=aws\nopenshift_clusterid=prod'

export const page = (): Page => ({
  summary: 'A cluster with a cloud provider has no range of ingress addresses.',
  why:
    'The range serves load balancer services where no cloud does. The playbooks pass it on, and the master refuses ' +
    'it beside a cloud provider unless it is `0.0.0.0/32`.',
  symptom: 'The master does not start, and logs that `ingressIPNetworkCIDR` is invalid.',
  examples: [{ wrong: `openshift_master_ingress_ip_network_cidr=172.29.0.0/16\n${AWS}`, right: AWS }],
})
