import { memoizedWeakly } from '../../../support/memoized.ts'
import { implied, type Value } from '../../../syntax/value.ts'
import { itemsIn, memberOf, textIn } from './documents.ts'

/** The modules that bear on what a template is rendered with. */
const ACTIONS = [
  'template',
  'k8s',
  'set_fact',
  'include_vars',
  'include',
  'include_tasks',
  'import_tasks',
  'include_role',
  'import_role',
  'add_host',
  'group_by',
  'meta',
] as const

export interface Task {
  readonly node: Value
  readonly action: (typeof ACTIONS)[number] | undefined
  /** An argument without a name is under `''`. */
  readonly args: ReadonlyMap<string, Value>
  /** The names of the templates that it renders. */
  readonly sources: readonly Value[]
}

const WORD = /(?:\{\{[^{}]{0,999}\}\}|"[^"]{0,999}"|'[^']{0,999}'|\S){1,999}/g
/** One with `template_vars` or several files is left alone. */
const LOOKUP = /\b(?:lookup|query|q) *\( *(["'])(?:ansible\.builtin\.)?template\1 *,([^(),]{1,300})\)/g

export function shortName(action: string): string {
  return action.replace(/^(?:ansible\.(?:builtin|legacy)|kubernetes\.core|community\.(?:kubernetes|okd))\./, '')
}

/** From a map, or from `src=a dest=b`. */
function argumentsIn(given: Value | undefined): [string, Value][] {
  if (!given || given.kind === 'map') return [...(given?.entries ?? [])]
  return (textIn(given)?.match(WORD) ?? []).map((word) => {
    const [, name = '', text = word] = /^((?:\w|\{\{[^{}]*\}\})+)=(.*)$/s.exec(word) ?? []
    return [name, implied(text.replace(/^(["'])(.*)\1$/s, '$2'), given)]
  })
}

function lookupsIn(value: Value): Value[] {
  if (value.kind === 'map' || value.kind === 'list') return value.members.flatMap(lookupsIn)
  return Array.from(textIn(value)?.matchAll(LOOKUP) ?? [], ([, , name]) => implied(`{{${name}}}`, value))
}

/** The module and what follows it, also in the forms `action: template src=a` and `action: { module: template }`. */
function callsIn(node: Value): [module: string, args: Value][] {
  const long = memberOf(node, 'action') ?? memberOf(node, 'local_action')
  if (!long) return node.kind === 'map' ? [...node.entries] : []
  const [module = '', ...rest] = (textIn(memberOf(long, 'module') ?? long) ?? '').split(' ')
  return [[module, long.kind === 'map' ? long : implied(rest.join(' '), long)]]
}

export const taskOf = memoizedWeakly((node: Value): Task => {
  const calls = new Map(callsIn(node).map(([module, given]) => [shortName(module), given]))
  const action = ACTIONS.find((name) => calls.has(name))
  const args = new Map(action && [...argumentsIn(memberOf(node, 'args')), ...argumentsIn(calls.get(action))])
  const named = action === 'template' ? args.get('src') : action === 'k8s' ? args.get('template') : undefined
  const sources = itemsIn(named).map((source) => memberOf(source, 'path') ?? source)
  return { node, action, args, sources: [...sources, ...lookupsIn(node)] }
})

/** The name of the file or role that a task includes. */
export function targetOf({ action, args }: Task): Value | undefined {
  return action?.endsWith('role') ? (args.get('name') ?? args.get('role')) : (args.get('file') ?? args.get(''))
}
