import { IBM_CLOUD, POWER_VS, UUID } from './clusters.ts'
import { error, faults, warning } from './table.ts'

const VPC = 'vpcName: net, controlPlaneSubnets: [control], computeSubnets: [nodes]'

faults('ibmcloud/dedicated-hosts', { base: IBM_CLOUD, under: 'compute.0.platform.ibmcloud' }, [
  error('type: bx2-4x16, zones: [us-south-1<<|, us-south-2>>], dedicatedHosts: [{ name: one }]', {
    line: 'dedicatedHosts',
  }),
  error('type: bx2-4x16, zones: [us-south-1], dedicatedHosts: [{ <<profile: bx2-host-152x608|>> }]'),
])

faults('ibmcloud/vpc', { base: IBM_CLOUD, under: 'platform.ibmcloud' }, [
  warning(`${VPC}, <<networkResourceGroupName: group|>>`, { line: 'ibmcloud' }),
  warning(`<<${VPC}|>>, networkResourceGroupName: group`),
  error('vpc: net, <<subnets: [one], vpcResourceGroupName: group|>>', { release: '4.9', line: 'vpc' }),
])

const section = { base: POWER_VS, under: 'platform.powervs' }
const workers = { base: POWER_VS, under: 'compute.0.platform.powervs' }

faults('powervs/machine-choice', workers, [
  error("smtLevel: '<<8|9>>'"),
  error('sysType: <<e980|s1022>>', { release: '4.14' }),
  error('sysType: <<s1022|e1080>>', { release: '4.15' }),
  error(`volumeIDs: [<<${UUID}|data>>]`),
])

faults('powervs/machine-size', workers, [
  error("processors: '<<32|33>>'", { release: '4.11' }),
  error("procType: Dedicated, processors: '<<1.0|0.5>>'"),
  error("processors: '<<0.5|0.25>>'"),
  error('sysType: e980, processors: <<143|144>>'),
  error('sysType: s922, processors: <<15|16>>'),
  error('memoryGiB: <<4|3>>'),
  error('sysType: e980, memoryGiB: <<15307|15308>>'),
  error('sysType: s922, memoryGiB: <<942|943>>'),
])

faults('powervs/workspace', section, [warning('<<vpcName: net|>>, vpcSubnets: [one]')])

faults('powervs/zone', section, [
  error('<<|region: null>>', { release: '4.12', line: 'powervs:' }),
  error('region: <<dal|dallas>>'),
])
