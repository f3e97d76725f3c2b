import { nameOf, parentOf } from '../../../support/paths.ts'
import { implied, Written, type Implied } from '../../../syntax/value.ts'
import type { Binding } from '../../../templates/scope.ts'
import type { Layer } from './layers.ts'
import { absolute } from './search.ts'
import { ANY_HOST } from './site.ts'
import type { Moment } from './state.ts'

const SET_BY_ANSIBLE = new RegExp(
  '^(?:(?:ansible|facter|ohai|getent|template|inventory)_.+|role_(?:path|names|uuid)|playbook_dir|play_hosts|' +
    'group_names|groups|hostvars|vars|environment|omit|discovered_interpreter_python)$',
)
const CONNECTION = /^ansible_(?:host|port|user|password|connection|(?:ssh|become)(?!_host_key).*|\w+_interpreter)$/

/** Facts beat the inventory, but for the settings of the connection. */
export const GATHERED: Layer = (name) => (name.startsWith('ansible_') && !CONNECTION.test(name) ? 'unknown' : undefined)

/** What Ansible may set where nothing else does. */
export const PROVIDED: Layer = (name) => (SET_BY_ANSIBLE.test(name) ? 'unknown' : undefined)

/** What Ansible says of the inventory and the play, which no file can override. */
export function magicAt({ run, host, context, time }: Moment): Layer {
  const { site } = run
  const { play } = context
  const trust = site.isSample ? 'overridable' : 'firm'
  const known = (content: Implied): Binding => ({
    value: implied(content, site.placeOf(host.name) ?? play.node),
    trust,
  })
  const list = (names: readonly string[]): Binding =>
    known(names.map((name) => new Written(implied(name, site.placeOf(name) ?? play.node))))
  const isNamed = host.name !== ANY_HOST
  const areGroupsKnown = run.areHostsKnownAt(time)
  const role = context.roles.at(-1)?.role
  return (name) => {
    switch (name) {
      case 'inventory_hostname':
        return isNamed ? known(host.name) : 'unknown'
      case 'inventory_hostname_short':
        return isNamed && !/^[\d.]+$/.test(host.name) ? known(host.name.replace(/\..*/, '')) : 'unknown'
      case 'group_names':
        return areGroupsKnown ? known(site.groupsOf(host.name).slice(1).sort()) : 'unknown'
      case 'groups': {
        const { groups } = site.inventory
        const lookup = (group: string): Binding | undefined => groups.get(group) && list(site.hostsIn(group))
        return areGroupsKnown ? { members: { lookup, names: () => groups.keys() } } : 'unknown'
      }
      case 'ansible_play_hosts':
      case 'ansible_play_hosts_all':
        return areGroupsKnown && play.hosts && !play.ended.size ? list(play.hosts.map((each) => each.name)) : 'unknown'
      case 'role_name':
        return role && known(nameOf(role.folder))
      default:
        return undefined
    }
  }
}

/** The folders that paths are made from. They serve to find files, and are unknown to a template. */
export function foldersAt({ run, context }: Moment): Layer {
  const [inventory] = run.site.paths
  const folders = new Map([
    ['playbook_dir', parentOf(context.play.playbook)],
    ['role_path', context.roles.at(-1)?.role.folder],
    ['inventory_dir', inventory && parentOf(inventory)],
  ])
  return (name) => {
    const folder = folders.get(name)
    return folder === undefined ? undefined : { value: implied(absolute(folder), context.play.node), trust: 'firm' }
  }
}
