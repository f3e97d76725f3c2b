import { childOf, foldersAbove, nameOf, parentOf } from '../../../support/paths.ts'
import type { Value } from '../../../syntax/value.ts'
import { extensionOf, VARS_EXTENSIONS } from '../load/vars-files.ts'
import type { Config } from './config.ts'
import { itemsIn, memberOf, textIn, variablesIn } from './documents.ts'
import type { Files } from './files.ts'
import { fileLayer, layerOf, stack, standInLayer, type Layer } from './layers.ts'
import { sampleFor } from './samples.ts'
import { joined } from './search.ts'

/** A role as one play, task or other role uses it. */
export interface Role {
  readonly folder: string
  readonly tasks: string | undefined
  readonly defaults: Layer
  /** From its `vars` folder. */
  readonly vars: Layer
  /** From the `vars` of the entry that names it. */
  readonly given: Layer
  readonly params: Layer
  /** The entries of its `meta`. */
  readonly dependencies: readonly Value[]
  readonly sources: readonly string[]
}

/** The keys of a role's entry that are not parameters. */
const KEYWORDS = new Set(
  `role name vars when tags become become_user become_method become_flags become_exe delegate_to delegate_facts
  connection port remote_user environment no_log run_once ignore_errors ignore_unreachable check_mode diff
  any_errors_fatal throttle timeout debugger collections module_defaults`.split(/\s+/),
)

/** After Ansible's own places come the `roles` further up, which a link or the environment usually brings in. */
export function findRole(
  name: string,
  playbook: string,
  parent: Role | undefined,
  config: Config,
  files: Files,
): string | undefined {
  const folder = parentOf(playbook)
  const own = [childOf(folder, 'roles'), ...config.rolesPath, ...(parent ? [parentOf(parent.folder)] : []), folder]
  const above = foldersAbove(playbook).map((each) => childOf(each, 'roles'))
  const inCollection = /^\w+\.\w+\.(\w+)$/.exec(name)?.[1]
  const collections = above.filter((roles) => inCollection && files.has(childOf(parentOf(roles), 'galaxy.yml')))
  const places = [
    ...[...own, ...above].map((start) => joined(start, name)),
    ...collections.map((roles) => `${roles}/${inCollection}`),
  ]
  const parts = ['tasks', 'defaults', 'vars', 'meta']
  return places.find((place) => place !== undefined && parts.some((part) => files.under(childOf(place, part)).length))
}

/** The files that Ansible reads of a folder of variables. */
export function variableFilesUnder(folder: string, files: Files): string[] {
  return files.under(folder).filter((path) => VARS_EXTENSIONS.includes(extensionOf(path)) && nameOf(path)[0] !== '.')
}

/** `entry` names it in a list of roles, or is a task that includes it with `args`. */
export function roleAt(folder: string, files: Files, entry?: Value, args?: ReadonlyMap<string, Value>): Role {
  const sources: string[] = []
  const stemOf = (part: string): string => `${childOf(folder, part)}/${textIn(args?.get(`${part}_from`)) ?? 'main'}`
  const pathOf = (part: string): string | undefined =>
    ['.yml', '.yaml', '.json', ''].map((extension) => stemOf(part) + extension).find((path) => files.has(path))
  const partIn = (part: 'defaults' | 'vars'): Layer => {
    const path = pathOf(part)
    const paths = path ? [path] : variableFilesUnder(stemOf(part), files)
    const sample = paths.length ? undefined : sampleFor(`${stemOf(part)}.yml`, files)
    sources.push(...(sample ? [sample] : paths))
    if (sample) return standInLayer(files, sample)
    return stack(paths.map((each) => fileLayer(files, each, part === 'vars' ? 'firm' : 'overridable')))
  }
  const [tasks, meta] = [pathOf('tasks'), pathOf('meta')]
  const metaFile = meta === undefined ? undefined : files.get(meta)
  if (meta) sources.push(meta)
  const inline = layerOf(entry?.kind === 'map' && !args ? entry : undefined)
  return {
    folder,
    tasks,
    defaults: partIn('defaults'),
    vars: partIn('vars'),
    given: layerOf(memberOf(entry, 'vars')),
    params: (name) => (KEYWORDS.has(name) ? undefined : inline(name)),
    dependencies: itemsIn(memberOf(metaFile && variablesIn(metaFile), 'dependencies')),
    sources,
  }
}
