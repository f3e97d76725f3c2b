import { lazy } from '../../../support/memoized.ts'
import type { Schema } from './schema.ts'
import { FLAG, listOf, mapOf, NUMBER, TEXT } from './shapes.ts'

/** The options of `coreos-installer` that assisted-service passes on. */
export const INSTALLER_FLAGS = [
  '--append-karg',
  '--delete-karg',
  '-n',
  '--copy-network',
  '--network-dir',
  '--save-partlabel',
  '--save-partindex',
  '--image-url',
  '--image-file',
]

function platforms(): Schema {
  const vips = { apiVIP: TEXT, ingressVIP: TEXT, apiVIPs: listOf(TEXT), ingressVIPs: listOf(TEXT) }
  const loadBalancer = mapOf('type')
  const bmc = mapOf('username password address', { disableCertificateVerification: FLAG })
  const topology = mapOf('computeCluster datacenter datastore folder resourcePool', { networks: listOf(TEXT) })
  const endpoint = mapOf('address', { port: NUMBER })
  return mapOf('', {
    baremetal: mapOf(
      `provisioningNetwork clusterOSImage clusterProvisioningIP provisioningNetworkInterface provisioningNetworkCIDR
      provisioningDHCPRange`,
      {
        ...vips,
        loadBalancer,
        additionalNTPServers: listOf(TEXT),
        hosts: listOf(mapOf('name role bootMACAddress bootMode hardwareProfile', { bmc })),
      },
    ),
    none: mapOf(''),
    vsphere: mapOf('vCenter username password datacenter defaultDatastore folder network cluster', {
      ...vips,
      loadBalancer,
      failureDomains: listOf(mapOf('name region server zone', { topology })),
      vcenters: listOf(mapOf('password server user', { datacenters: listOf(TEXT), port: NUMBER })),
    }),
    nutanix: mapOf('', {
      ...vips,
      prismCentral: mapOf('username password', { endpoint }),
      prismElements: listOf(mapOf('uuid name', { endpoint })),
      subnetUUIDs: listOf(TEXT),
    }),
    external: mapOf('platformName cloudControllerManager'),
  })
}

/** The part of install-config that assisted-service models, in `internal/installcfg/installcfg.go`. */
export const overridesSchema = lazy((): Schema => {
  const pool = (others = {}): Schema => mapOf('hyperthreading name', { replicas: NUMBER, ...others })
  const mirrors = listOf(mapOf('source', { mirrors: listOf(TEXT) }))
  const credentials = listOf(mapOf('hostname macAddress address username password certificateVerification'))
  return mapOf(
    `apiVersion baseDomain cpuPartitioningMode pullSecret sshKey additionalTrustBundle additionalTrustBundlePolicy
    featureSet osImageStream`,
    {
      metadata: mapOf('name'),
      proxy: mapOf('httpProxy httpsProxy noProxy'),
      networking: mapOf('networkType', {
        clusterNetwork: listOf(mapOf('cidr', { hostPrefix: NUMBER })),
        machineNetwork: listOf(mapOf('cidr')),
        serviceNetwork: listOf(TEXT),
      }),
      compute: listOf(pool()),
      controlPlane: pool({ fencing: mapOf('', { credentials }) }),
      arbiter: pool(),
      platform: platforms(),
      bootstrapInPlace: mapOf('installationDisk'),
      fips: FLAG,
      imageContentSources: mirrors,
      imageDigestSources: mirrors,
      capabilities: mapOf('baselineCapabilitySet', { additionalEnabledCapabilities: listOf(TEXT) }),
      featureGates: listOf(TEXT),
    },
  )
})
