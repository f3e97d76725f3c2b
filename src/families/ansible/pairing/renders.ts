import { hasHole, HOLE } from '../../../formats/placeholder.ts'
import type { Input } from '../../../model/pairing.ts'
import { foldersAbove, nameOf, parentOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Value } from '../../../syntax/value.ts'
import type { JinjaSettings } from '../../../templates/jinja/lex.ts'
import type { Scope } from '../../../templates/scope.ts'
import { treeOf } from '../../../templates/trees.ts'
import { templateIn } from '../../../templates/variables.ts'
import { flagIn, textIn } from './documents.ts'
import type { Files } from './files.ts'
import { overridable } from './layers.ts'
import { isTrial } from './samples.ts'
import { pathScopeAt, scopeAt, scopeOf, searchPathAt } from './scope.ts'
import { filesAt, placesOf } from './search.ts'
import type { Task } from './tasks.ts'
import { turnsOf, type Turn } from './turns.ts'
import type { Walk } from './walk.ts'

/** One time that a template is rendered. */
export interface Render extends Input {
  readonly turn: Turn
  /** The folder that it is written to, with holes for what is unknown. */
  readonly destination: () => string
}

function settingsOf({ action, args }: Task): Partial<JinjaSettings> {
  const settings: Record<string, string | boolean> = {}
  for (const [name, value] of action === 'template' ? args : []) {
    const setting = name.endsWith('_blocks') ? flagIn(value) : name.endsWith('_string') ? textIn(value) : undefined
    if (setting !== undefined) settings[name] = setting
  }
  return settings
}

/** Finds what a template includes, and adds its path to `sources`. */
export function includer(
  folders: readonly string[],
  files: Files,
  sources: Set<string>,
  settings?: Partial<JinjaSettings>,
): Scope['include'] {
  return (name) => {
    const path = placesOf(name, folders, 'templates').find((place) => files.has(place))
    const file = path === undefined ? undefined : files.get(path)
    if (path !== undefined) sources.add(path)
    const tree = file && treeOf(file, 'jinja', settings)
    return tree?.kind === 'tree' ? tree : undefined
  }
}

/** The files that a source with unknown parts may be. */
function filesNamed(text: string, folders: readonly string[], files: Files): string[] {
  // A name of which nothing is known but its suffix could be that of any template.
  if (hasHole(nameOf(text)) && !/^[^.]*[a-z]/i.test(nameOf(text))) return []
  if (!text.startsWith(HOLE) || !text.includes('/')) return filesAt(placesOf(text, folders, 'templates'), files)
  const tail = text.slice(text.indexOf('/') + 1).replace(/^(?:\.\.?\/)+/, '')
  return filesAt(placesOf(tail, [...folders, ...foldersAbove(folders.at(-1) ?? '')], 'templates'), files)
}

function renderAt(turn: Turn, task: Task, source: Value, template: SourceFile): Render | undefined {
  const { run, host, context, verdict } = turn
  if (verdict.holds === false) return undefined
  const { text } = run.textOf(source, () => pathScopeAt(turn))
  const folders = searchPathAt(turn)
  const named = filesNamed(text, folders, run.files)
  if (!named.includes(template.path)) return undefined

  const settings = settingsOf(task)
  const { lookup } = scopeAt(turn)
  const isGuessed = named.length > 1 || hasHole(nameOf(text)) || !context.play.hosts || isTrial(context.trail[0] ?? '')
  const include = includer([...folders, parentOf(template.path)], run.files, host.sources, settings)
  const scope = { lookup: isGuessed ? scopeOf(overridable(lookup)).lookup : lookup, include }
  const dest = task.args.get('dest')
  const destination = (): string => (dest ? parentOf(run.textOf(dest, () => pathScopeAt(turn)).text) : HOLE)
  return { turn, scope, settings, destination }
}

export function rendersOf(template: SourceFile, { visits }: Walk): Render[] {
  const mayName = (source: Value): boolean =>
    templateIn(source) !== undefined || nameOf(textIn(source) ?? '') === nameOf(template.path)
  return visits.flatMap(({ task, moments }) => {
    const sources = task.sources.filter(mayName)
    const turns = sources.length ? moments.flatMap((moment) => [...turnsOf(task.node, moment)]) : []
    return turns.flatMap((turn) => sources.flatMap((source) => renderAt(turn, task, source, template) ?? []))
  })
}
