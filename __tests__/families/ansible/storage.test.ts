import { testFaults } from './faults.ts'

/** Each component that gets a volume, with a release that makes it. */
const VOLUMES = [
  ['3.11', 'openshift_hosted_registry_storage'],
  ['3.11', 'openshift_hosted_etcd_storage'],
  ['3.11', 'openshift_logging_storage'],
  ['3.11', 'openshift_loggingops_storage'],
  ['3.11', 'openshift_metrics_storage'],
  ['3.9', 'openshift_prometheus_storage'],
  ['3.9', 'openshift_prometheus_alertmanager_storage'],
  ['3.9', 'openshift_prometheus_alertbuffer_storage'],
  ['3.6', 'openshift_hosted_metrics_storage'],
  ['3.6', 'openshift_hosted_logging_storage'],
]

/** The same fault for each volume, whose prefix stands as `@`. */
function forVolumes(lines, severityIn = (_release) => 'error') {
  return VOLUMES.map(([release, prefix]) => [release, lines.replaceAll('@', prefix), severityIn(release)])
}

const registry = (lines) => `@_kind=object\n${lines}`.replaceAll('@', 'openshift_hosted_registry_storage')
const BUCKET = '@_s3_bucket=a\n@_s3_region=us-east-1'
const CLOUDFRONT_KEY = '@_s3_cloudfront_privatekeyfile=a.pem\n«|@_s3_cloudfront_keypairid=a»'

testFaults({
  'storage/kind': [
    ...forVolumes('@_kind=«cinder|openstack»'),
    ['3.7', 'openshift_hosted_registry_storage_kind=«hostpath|openstack»'],
  ],
  'storage/nfs-host': forVolumes('→@_kind=nfs\n«|@_host=nfs.example.com»', (release) =>
    release === '3.6' ? 'warning' : 'error',
  ),
  'storage/volume': [
    ...forVolumes('@_kind=nfs\n@_volume_size=10«GB|Gi»', () => 'warning'),
    ...forVolumes(`@_kind=nfs\n@_access_modes=«ReadWriteOnce|['ReadWriteOnce']»`, () => 'warning'),
  ],
  'storage/hostpath-access': forVolumes(`@_kind=hostpath\n@_access_modes=['ReadWrite«Many|Once»']`).filter(
    ([release]) => release === '3.11',
  ),
  'storage/nfs-unsupported': [['3.10', 'openshift_prometheus_storage_kind=«nfs|dynamic»']],
  'registry/object-storage': [
    ['3.11', `→${registry('«|@_provider=gcs»')}`],
    ['3.4', registry(`@_provider=«swift|s3»\n${BUCKET}\n@_s3_accesskey=a\n@_s3_secretkey={{ vaulted }}`)],
    ['3.11', registry('@_provider=«gce|gcs»'), 'warning'],
    ['3.5', registry(`→@_provider=s3\n${BUCKET}\n@_s3_accesskey=a\n«|@_s3_secretkey={{ vaulted }}»`)],
    ['3.11', registry(`@_provider=s3\n${BUCKET}\n→@_s3_cloudfront_baseurl=https://a.example.com\n${CLOUDFRONT_KEY}`)],
  ],
})
