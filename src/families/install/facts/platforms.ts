import type { ReleaseRange } from '../../../formats/release.ts'
import type { Platform } from '../../../model/platform.ts'

export const PUBLIC_CLOUDS: readonly Platform[] = ['alibabacloud', 'aws', 'azure', 'gcp', 'ibmcloud', 'powervs']

/** The platforms whose clusters reach their API and ingress at virtual addresses. */
export const PLATFORMS_WITH_VIPS: readonly Platform[] = [
  'baremetal',
  'kubevirt',
  'nutanix',
  'openstack',
  'ovirt',
  'powervc',
  'vsphere',
]

/** The values of `ipFamily` that ask for both IP families, on AWS and Azure. */
export const DUAL_STACK_FAMILIES: readonly string[] = ['DualStackIPv4Primary', 'DualStackIPv6Primary']

export const AGENT_RELEASES: ReleaseRange = '4.12+'

/** The releases in which the agent-based installer takes each platform. */
export const AGENT_PLATFORMS: ReadonlyMap<Platform, ReleaseRange> = new Map<Platform, ReleaseRange>([
  ['baremetal', AGENT_RELEASES],
  ['vsphere', AGENT_RELEASES],
  ['none', AGENT_RELEASES],
  ['external', '4.14+'],
  ['nutanix', '4.19+'],
])
