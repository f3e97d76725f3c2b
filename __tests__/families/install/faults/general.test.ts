import { AWS, AZURE, BARE_METAL, NONE, OPENSTACK, OVIRT, VSPHERE } from './clusters.ts'
import { error, faults, warning } from './table.ts'

faults('agent/architecture', { base: NONE, method: 'agent' }, [
  error('controlPlane.architecture: <<arm64|s390x>>', { release: '4.14' }),
  error('controlPlane.architecture: <<arm64|s390x>>', { release: '4.15', base: BARE_METAL }),
])

faults('agent/control-plane', { base: BARE_METAL, method: 'agent' }, [
  error('controlPlane.replicas: <<5|6>>', { release: '4.19' }),
  error('controlPlane.replicas: 2, arbiter.replicas: <<1|2>>'),
])

faults('cluster/base-domain', { base: NONE }, [
  error(`baseDomain: <<example.com|${'subdomain.'.repeat(24)}examplesx>>`),
])

faults('cluster/bootstrap-in-place', { base: NONE, method: 'upi' }, [
  warning('bootstrapInPlace.installationDisk: /dev/sda, controlPlane.replicas: <<1|3>>'),
])

faults('cluster/name', { under: 'metadata' }, [
  error('name: fourteen-chars<<|x>>', { base: OVIRT, release: '4.11' }),
  error('name: <<penguin|windows>>-lab', { base: AZURE }),
  error('name: prod<<-|.>>east', { base: OPENSTACK }),
])

faults('cluster/option', { base: AWS }, [warning('platform.aws.userProvisionedDNS: <<Enabled|Custom>>')])

faults('cluster/publish', { base: `${AZURE}, publish: Mixed`, under: 'operatorPublishingStrategy' }, [
  error('/publish: <<Mixed|External>>, apiserver: Internal', { line: 'operatorPublishingStrategy' }),
  error('apiserver: <<Internal|Private>>'),
  error('apiserver: Internal, ingress: <<External|Internal>>'),
])

faults('credentials/pull-secret', { base: NONE }, [
  error(`pullSecret: '{"auths":{"registry.example.com":{"<<auth|email>>":"ZmFrZTpmYWtl"}}}'`),
])

const KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH'

faults('credentials/ssh-key', { base: NONE }, [
  warning(`sshKey: "${KEY}\\n<<# |>>the second key\\n"`, { release: '4.19' }),
  error(`sshKey: "${KEY}\\n<<${KEY}|the second key>>\\n"`, { release: '4.20' }),
])

faults('external/cloud-controller', { base: 'platform.external.cloudControllerManager: External', method: 'agent' }, [
  error('platform.external.platformName: <<oci|other>>', { release: '4.14' }),
])

faults('feature/set', { base: NONE }, [
  error('featureSet: <<TechPreviewNoUpgrade|Experimental>>'),
  warning('featureSet: <<TechPreviewNoUpgrade|OKD>>'),
  error('featureSet: <<TechPreviewNoUpgrade|OKD>>', { release: '4.21' }),
  warning('featureSet: <<TechPreviewNoUpgrade|Experimental>>', { release: '4.40' }),
])

faults(
  'kubevirt/settings',
  { base: 'platform.kubevirt: { namespace: tenant, networkName: machines }', release: '4.9' },
  [error('compute.0.platform.kubevirt.memory: <<16G|16 gigabytes>>')],
)

faults('libvirt/uri', { base: 'platform.libvirt: {}', release: '4.15' }, [
  error("platform.libvirt.URI: '<<qemu://|>>/system'"),
])

faults('load-balancer/dns-records', { base: VSPHERE }, [warning('platform.vsphere.dnsRecordsType: <<Internal|Own>>')])

faults('platform/missing', { base: NONE }, [error('platform: { <<none: {}|>> }')])

faults('platform/unsupported', { base: NONE, release: '4.15' }, [warning('platform: { <<none|libvirt>>: {} }')])
