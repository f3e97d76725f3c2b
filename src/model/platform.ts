/** Every platform. Of several in one install-config, the installer takes the first of these. */
export const PLATFORMS = [
  'alibabacloud',
  'aws',
  'azure',
  'baremetal',
  'gcp',
  'ibmcloud',
  'libvirt',
  'none',
  'external',
  'powervc',
  'openstack',
  'vsphere',
  'ovirt',
  'kubevirt',
  'powervs',
  'nutanix',
] as const

export type Platform = (typeof PLATFORMS)[number]

export type ByPlatform<T> = { readonly [Name in Platform]?: T }
