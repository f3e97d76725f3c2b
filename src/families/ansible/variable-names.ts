/** In these families a name is the installer's, however it goes on. */
const OWN_FAMILY = /^(?:openshift|os[mn]|oreg|os_sdn|os_firewall|(?:ansible|template)_service_broker)_/

/** The installer has names in these families, and so do teams. */
const SHARED_FAMILY = /^(?:ose?|etcd|gluster(?:fs)?|docker|container|calico|contiv|flannel|nuage|kuryr|nsx)_/

const PROVISIONING_FAMILY = /^openshift_(?:aws|gcp|openstack)_/

/** Whether a name is one that only openshift-ansible would use, though it may be misspelt or of another release. */
export function isInstallerName(name: string): boolean {
  return OWN_FAMILY.test(name) || name === 'deployment_type'
}

/** False only for a name that cannot be one of openshift-ansible's settings. */
export function mayBeInstallerName(name: string): boolean {
  return isInstallerName(name) || SHARED_FAMILY.test(name) || name === 'containerized'
}

/** The prefix that a name shares with the other settings for creating machines on its cloud. */
export function provisioningFamilyOf(name: string): string | undefined {
  return PROVISIONING_FAMILY.exec(name)?.[0]
}
