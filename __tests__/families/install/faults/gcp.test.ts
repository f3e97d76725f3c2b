import { GCP } from './clusters.ts'
import { error, faults, upTo, warning } from './table.ts'

const section = { base: GCP, under: 'platform.gcp' }
const NETWORK = 'network: net, controlPlaneSubnet: control, computeSubnet: nodes'

faults('gcp/firewall-rules', section, [
  error('createFirewallRules: <<Enabled|Always>>', { release: '4.12' }),
  warning(`<<${NETWORK}|>>, firewallRulesManagement: Unmanaged`),
])

faults('gcp/machine-choice', { base: GCP, under: 'compute.0.platform.gcp' }, [
  warning('onHostMaintenance: <<Migrate|Restart>>'),
  warning('confidentialCompute: <<Enabled|IntelTrustedDomainExtensions>>', { release: '4.18' }),
])

faults('gcp/network', section, [
  error(`<<${NETWORK}|>>, networkProjectID: host`),
  error(`${NETWORK}, <<networkProjectID: host|>>, dns.privateZone.name: zone`, { line: 'privateZone' }),
  error(`${NETWORK}, endpoint: { clusterUseOnly: true, <<name: apis|>> }`, { line: 'endpoint' }),
  error(`${NETWORK}, endpoint.name: apis, userProvisionedDNS: <<Disabled|Enabled>>`),
])

faults('gcp/user-labels', section, [
  error(`userLabels: [${upTo(32, (n) => `{ key: key${n}, value: one }`)}]`, { line: 'userLabels' }),
  error('userLabels: [{ key: <<my|openshift-io>>-team, value: one }]'),
  error('userLabels: [{ key: team, value: <<one|One>> }]'),
])

faults('gcp/user-tags', section, [
  error(`userTags: [${upTo(50, (n) => `{ parentID: my-project, key: key${n}, value: one }`)}]`, { line: 'userTags' }),
  error('userTags: [{ parentID: my-project, key: <<team|_team>>, value: one }]', { release: '4.15' }),
  warning('userTags: [{ parentID: my-project, key: team, value: <<one|one!>> }]'),
])
