// Written by `npm run generate`.
export default {
  agent: () => import('./agent/index.ts'),
  alibabacloud: () => import('./alibabacloud/index.ts'),
  aws: () => import('./aws/index.ts'),
  azure: () => import('./azure/index.ts'),
  baremetal: () => import('./baremetal/index.ts'),
  gcp: () => import('./gcp/index.ts'),
  ibmcloud: () => import('./ibmcloud/index.ts'),
  kubevirt: () => import('./kubevirt/index.ts'),
  nutanix: () => import('./nutanix/index.ts'),
  openstack: () => import('./openstack/index.ts'),
  ovirt: () => import('./ovirt/index.ts'),
  powervs: () => import('./powervs/index.ts'),
  'public-cloud': () => import('./public-cloud/index.ts'),
  vsphere: () => import('./vsphere/index.ts'),
}
