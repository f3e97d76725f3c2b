import type { DocumentedRule } from './catalog.ts'

type Link = readonly [title: string, address: string]

const INSTALLER = 'https://github.com/openshift/installer/blob/main/docs/user'
const OPENSHIFT_4 = 'https://docs.redhat.com/en/documentation/openshift_container_platform/4.20/html'
const OPENSHIFT_3 = 'https://docs.openshift.com/container-platform/3.11'
const OKD_3 = 'https://docs.okd.io/3.11/install_config'

const INSTALL_CONFIG: Link = ['the keys of `install-config.yaml`', `${INSTALLER}/customization.md`]
const INVENTORY: Link = ['the variables of an inventory', `${OPENSHIFT_3}/install/configuring_inventory_file.html`]
const AGENT: Link = [
  'the keys of an agent-based install',
  `${OPENSHIFT_4}/installing_an_on-premise_cluster_with_the_agent-based_installer/installation-config-parameters-agent`,
]

/** By the first step of a rule's id, where an area has a page of its own. */
const BY_AREA: Readonly<Record<string, Link>> = {
  agent: AGENT,
  aws: ['the keys for AWS', `${INSTALLER}/aws/customization.md`],
  azure: ['the keys for Azure', `${INSTALLER}/azure/customization.md`],
  baremetal: ['the keys for bare metal', `${INSTALLER}/metal/customization_ipi.md`],
  gcp: ['the keys for GCP', `${INSTALLER}/gcp/customization.md`],
  glusterfs: ['GlusterFS storage', `${OKD_3}/persistent_storage/persistent_storage_glusterfs.html`],
  host: AGENT,
  identity: ['identity providers', `${OPENSHIFT_3}/install_config/configuring_authentication.html`],
  logging: ['aggregated logging', `${OKD_3}/aggregate_logging.html`],
  nmstate: ['the keys of NMState', 'https://nmstate.io/devel/yaml_api.html'],
  nutanix: ['the keys for Nutanix', `${OPENSHIFT_4}/installing_on_nutanix/installation-config-parameters-nutanix`],
  openstack: ['the keys for OpenStack', `${INSTALLER}/openstack/customization.md`],
  vsphere: [
    'the keys for vSphere',
    `${OPENSHIFT_4}/installing_on_vmware_vsphere/installation-config-parameters-vsphere`,
  ],
}

/** The general page describes no platform's keys. */
const UNDOCUMENTED = /^(?:alibabacloud|assisted|ibmcloud|kubevirt|libvirt|ovirt|powervs)\//

/** The upstream page that describes the settings which a rule checks. */
export function upstreamPageOf({ id, file: { home } }: DocumentedRule): Link | undefined {
  const own = BY_AREA[id.slice(0, id.indexOf('/'))]
  if (own || UNDOCUMENTED.test(id)) return own
  if (home.includes('/ansible/')) return INVENTORY
  return /\/(?:install|plan)\b/.test(home) ? INSTALL_CONFIG : undefined
}
