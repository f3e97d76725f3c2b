export const INSTALLER_STOPS = 'The installer stops on this.'

export const MASTER_FAILS = 'The master will not start.'

export const UNREADABLE = 'Ansible cannot read the inventory.'
