import { AWS } from './clusters.ts'
import { error, faults, upTo } from './table.ts'

const section = { base: AWS, under: 'platform.aws' }
const workers = { base: AWS, under: 'compute.0.platform.aws' }
const edgePool = (settings) =>
  `/compute.1: { name: edge, platform: { aws: { zones: [us-east-1-nyc-1a], ${settings} } } }`
const DUAL_STACK = 'ipFamily: DualStackIPv4Primary'

faults('aws/edge-pool', section, [
  error(`${edgePool('')}, ${DUAL_STACK}, <<vpc.subnets: [{ id: subnet-1 }]|>>`, { line: 'aws:' }),
])

faults('aws/host-placement', workers, [
  error('/<<compute.0|controlPlane>>.platform.aws.hostPlacement.affinity: AnyAvailable', { line: 'hostPlacement' }),
  error('hostPlacement.affinity: <<AnyAvailable|Any>>'),
  error('hostPlacement.affinity: <<AnyAvailable|DedicatedHost>>', { line: 'hostPlacement' }),
  error('hostPlacement: { affinity: DedicatedHost, dedicatedHost: [{ id: h-1 }, { id: <<h-2|h-1>> }] }'),
])

faults('aws/hosted-zone', section, [
  error('vpc.subnets: [{ id: subnet-1 }], <<hostedZone: Z1|>>, hostedZoneRole: role'),
])

faults('aws/load-balancer', section, [
  error(`${DUAL_STACK}, lbType: <<NLB|Classic>>`),
  error('publicIpv4Pool: pool, /publish: <<External|Internal>>', { line: 'publicIpv4Pool' }),
])

faults('aws/machine-choice', workers, [error('cpuOptions.confidentialCompute: <<Disabled|Enabled>>')])

faults('aws/root-volume', workers, [
  error('rootVolume.size: <<120|-1>>'),
  error('rootVolume: { type: <<gp3|gp2>>, throughput: 125 }', { line: 'throughput' }),
  error('rootVolume: { type: gp3, throughput: <<125|124>> }'),
  error(edgePool('rootVolume: { <<type: gp3,|>> iops: 3000 }')),
])

faults('aws/security-groups', { ...workers, release: '4.15' }, [
  error(`/platform.aws.subnets: [subnet-1], additionalSecurityGroupIDs: [${upTo(15, (n) => `sg-${n}`)}]`, {
    line: 'additionalSecurityGroupIDs',
  }),
])

const subnet = (id, ...roles) => `{ id: subnet-${id}, roles: [${roles.map((role) => `{ type: ${role} }`).join()}] }`
const COMPLETE = [
  subnet('a', 'BootstrapNode', 'ClusterNode', 'ControlPlaneInternalLB'),
  subnet('b', 'ControlPlaneExternalLB', 'IngressControllerLB'),
].join()

faults('aws/subnet-roles', section, [
  error(`vpc.subnets: [${COMPLETE}, { id: subnet-c<<, roles: [{ type: ClusterNode }]|>> }]`, { line: '- id' }),
  error(`vpc.subnets: [${COMPLETE}, ${upTo(9, (n) => subnet(n, 'IngressControllerLB'))}]`),
])

faults('aws/subnets', section, [
  error(`vpc.subnets: [${subnet(1, '<<ClusterNode|Worker>>')}]`),
  error(`vpc.subnets: [${subnet(1, '<<BootstrapNode|EdgeNode>>', 'ClusterNode')}]`, { line: '- type' }),
  error(`vpc.subnets: [${subnet(1, 'ControlPlaneInternalLB', '<<ClusterNode|ControlPlaneExternalLB>>')}]`),
  error(`vpc.subnets: [${subnet(1, 'ControlPlaneExternalLB')}], /publish: <<External|Internal>>`, { line: '- type' }),
])

faults('aws/user-tags', section, [
  error(`userTags: { ${upTo(25, (n) => `key${n}: value`)} }`, { line: 'userTags' }),
  error('userTags.team: <<a-b|a$b>>'),
  error('userTags: { <<example.com|openshift.io>>/team: one }'),
  error('userTags.team: a$b, propagateUserTags: <<false|true>>', { release: '4.17', line: 'team' }),
  error('userTags: { openshift.io/team: one }, propagateUserTags: <<false|true>>', {
    release: '4.17',
    line: 'openshift.io',
  }),
])
