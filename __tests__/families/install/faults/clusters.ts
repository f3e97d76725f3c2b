export const UUID = '68833f9f-e89c-4891-b768-e2ba0815b76b'

const VIPS = 'apiVIP: 10.0.0.5, ingressVIP: 10.0.0.7'

export const NONE = 'platform.none: {}'
export const AWS = 'platform.aws.region: us-east-1'
export const AZURE = 'platform.azure: { region: eastus, baseDomainResourceGroupName: dns }'
export const GCP = 'platform.gcp: { region: us-east1, projectID: my-project }'
export const IBM_CLOUD = 'platform.ibmcloud.region: us-south'
export const OPENSTACK = 'platform.openstack.cloud: lab'
export const POWER_VS = `platform.powervs: { region: dal, zone: dal12, powervsResourceGroup: group },
  sshKey: <public key>, controlPlane.architecture: ppc64le, compute.0.architecture: ppc64le`
export const OVIRT = `platform.ovirt: { api_vip: 10.0.0.5, ingress_vip: 10.0.0.7,
  ovirt_cluster_id: ${UUID}, ovirt_storage_domain_id: ${UUID} }`

const bareMetalHost = (number) => `{ name: node-${number}, bootMACAddress: '52:54:00:aa:bb:0${number}',
  bmc: { address: 'redfish://10.9.0.${number}/1', username: admin, password: <password> } }`

export const BARE_METAL = `platform.baremetal: { ${VIPS}, hosts: [${[1, 2, 3].map(bareMetalHost).join()}] },
  compute.0.replicas: 0`

export const NUTANIX = `platform.nutanix: { ${VIPS}, subnetUUIDs: [${UUID}],
  prismCentral: { endpoint: { address: central.example.com, port: 9440 }, username: admin, password: <password> },
  prismElements: [{ uuid: ${UUID}, endpoint: { address: element.example.com, port: 9440 } }] }`

export const failureDomain = (zone) => `{ name: east-${zone}, region: east, zone: ${zone}, server: vcsa.example.com,
  topology: { datacenter: dc1, computeCluster: /dc1/host/one, datastore: /dc1/datastore/ssd, networks: [machines] } }`

export const vcenter = (name) =>
  `{ server: ${name}.example.com, user: installer, password: <password>, datacenters: [dc1] }`

export const VSPHERE = `platform.vsphere: { ${VIPS},
  vcenters: [${vcenter('vcsa')}], failureDomains: [${failureDomain('a')}] }`

/** With the keys of releases before 4.13. */
export const FLAT_VSPHERE = `platform.vsphere: { ${VIPS}, vCenter: vcsa.example.com, username: installer,
  password: <password>, datacenter: dc1, defaultDatastore: ssd, cluster: one, network: machines }`
