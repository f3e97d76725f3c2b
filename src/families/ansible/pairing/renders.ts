import { hasHole, HOLE } from '../../../formats/placeholder.ts'
import type { Input } from '../../../model/pairing.ts'
import { groupBy } from '../../../support/grouping.ts'
import { lazy, memoizedWeakly } from '../../../support/memoized.ts'
import { foldersAbove, nameOf, parentOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Value } from '../../../syntax/value.ts'
import type { JinjaSettings } from '../../../templates/jinja/lex.ts'
import type { Scope } from '../../../templates/scope.ts'
import { treeOf } from '../../../templates/trees.ts'
import { flagIn, textIn } from './documents.ts'
import type { Files } from './files.ts'
import { overridable } from './layers.ts'
import { isTrial } from './samples.ts'
import { pathScopeAt, scopeAt, scopeOf, searchPathAt } from './scope.ts'
import { filesAt, placesOf } from './search.ts'
import type { Task } from './tasks.ts'
import { turnsOf, type Turn } from './turns.ts'
import type { Visit, Walk } from './walk.ts'

/** One time that a template is rendered. */
export interface Render extends Input {
  readonly turn: Turn
  /** The folder that it is written to, with holes for what is unknown. */
  readonly destination: () => string
}

/** A task's turn that names a template. */
interface Naming {
  readonly path: string
  readonly turn: Turn
  readonly task: Task
  /** It may as well mean another. */
  readonly isGuessed: boolean
}

export function settingsOf({ action, args }: Task): Partial<JinjaSettings> {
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

function renderAt({ turn, task, isGuessed }: Naming, template: string): Render {
  const { run, host, context } = turn
  const settings = settingsOf(task)
  const { lookup } = scopeAt(turn)
  const isWeak = isGuessed || !context.play.hosts || isTrial(context.trail[0] ?? '')
  const include = includer([...searchPathAt(turn), parentOf(template)], run.files, host.sources, settings)
  const scope = { lookup: isWeak ? scopeOf(overridable(lookup)).lookup : lookup, include }
  const dest = task.args.get('dest')
  const destination = lazy(() => (dest ? parentOf(run.textOf(dest, () => pathScopeAt(turn)).text) : HOLE))
  return { turn, scope, settings, destination }
}

/** By the template's path. */
function namingsIn({ task, moments }: Visit): Map<string, Naming[]> {
  const turns = moments.flatMap((moment) => [...turnsOf(task.node, moment)])
  const namingsAt = (turn: Turn, source: Value): Naming[] => {
    const { text } = turn.run.textOf(source, () => pathScopeAt(turn))
    const paths = filesNamed(text, searchPathAt(turn), turn.run.files)
    return paths.map((path) => ({ path, turn, task, isGuessed: paths.length > 1 || hasHole(nameOf(text)) }))
  }
  const taken = turns.filter(({ verdict }) => verdict.holds !== false)
  const namings = taken.flatMap((turn) => task.sources.flatMap((source) => namingsAt(turn, source)))
  return groupBy(namings, ({ path }) => path)
}

const namingsOf = memoizedWeakly((files: Files) => files.memoized(namingsIn))

export function rendersOf({ path }: SourceFile, { visits, run }: Walk): Render[] {
  // What follows the last expression rules most tasks out before anything is evaluated.
  const mayName = (source: Value): boolean =>
    path.endsWith(/[^/}]*$/.exec(textIn(source)?.slice(-255) ?? '')?.[0] ?? '')
  const named = visits.filter(({ task }) => task.sources.some(mayName))
  return named.flatMap((visit) => namingsOf(run.files)(visit).get(path) ?? []).map((naming) => renderAt(naming, path))
}
