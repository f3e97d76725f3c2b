import { childOf, foldersAbove } from '../../../support/paths.ts'
import type { Files } from './files.ts'
import { joined } from './search.ts'

/** What the `ansible.cfg` nearest to a playbook says. Its paths start at the root. */
export interface Config {
  readonly path: string | undefined
  readonly inventory: readonly string[]
  readonly rolesPath: readonly string[]
  readonly mergesMaps: boolean
  readonly hasPrivateRoleVars: boolean
}

/** The nearest folder with an `ansible.cfg`. */
export function configuredFolderOf(start: string, files: Files): string | undefined {
  return [start, ...foldersAbove(start)].find((folder) => files.has(childOf(folder, 'ansible.cfg')))
}

export function configAbove(start: string, files: Files): Config {
  const folder = configuredFolderOf(start, files)
  const path = folder === undefined ? undefined : childOf(folder, 'ansible.cfg')
  const sections = ((path && files.get(path)?.text) || '').split(/^\[/m)
  const defaults = sections.find((section) => section.startsWith('defaults]')) ?? ''
  const setting = (name: string): string =>
    (new RegExp(`^(?:${name})[ \\t]*[=:](.*)`, 'm').exec(defaults)?.[1] ?? '').replace(/\s;.*/, '').trim()
  const paths = (name: string, separator: string): string[] =>
    setting(name)
      .split(separator)
      .flatMap((written) =>
        written.trim() ? (joined(folder ?? '', written.trim().replace(/^\$PWD\//, '')) ?? []) : [],
      )
  return {
    path,
    inventory: paths('inventory|hostfile', ','),
    rolesPath: paths('roles_path', ':'),
    mergesMaps: setting('hash_behaviour') === 'merge',
    hasPrivateRoleVars: /^(?:yes|true|on|1)$/i.test(setting('private_role_vars')),
  }
}
