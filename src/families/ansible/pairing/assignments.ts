import { hasHole } from '../../../formats/placeholder.ts'
import { childOf } from '../../../support/paths.ts'
import type { Value } from '../../../syntax/value.ts'
import type { Binding } from '../../../templates/scope.ts'
import { jinjaIn } from '../../../templates/variables.ts'
import { textIn, variablesIn } from './documents.ts'
import { DOUBTING, effectOf, EMPTY, fileLayer, OPAQUE, PERHAPS, stack, standInLayer, type Layer } from './layers.ts'
import { variableFilesUnder } from './roles.ts'
import { isSample, sampleFor } from './samples.ts'
import { pathScopeAt, scopeAt, searchPathAt } from './scope.ts'
import { placesOf } from './search.ts'
import type { Moment } from './state.ts'
import type { Task } from './tasks.ts'
import { turnsOf, type Turn } from './turns.ts'

/** A role that picks its variables by the host's system picks among its own files. */
const BY_SYSTEM = /\{\{ *ansible_(?:facts\W+)?(?:os_family|distribution|system|architecture)/

/** The variables in the first of these places that exists. An absent file may set any name. */
export function varsFileAmong(places: readonly string[], { run: { files }, host }: Moment): Layer {
  if (places.some(hasHole)) return OPAQUE
  const path = places.find((place) => files.has(place))
  const found = path ?? places.map((place) => sampleFor(place, files)).find(Boolean)
  if (found === undefined) return OPAQUE
  host.sources.add(found)
  return path ? fileLayer(files, path) : standInLayer(files, found)
}

/** A file that an overridable value chose may be another, with other names. */
export function chosenWeakly(layer: Layer): Layer {
  return stack([DOUBTING, effectOf({ holds: true, trust: 'overridable' }, layer)])
}

function filesLayer(paths: readonly string[], { run, host }: Moment): Layer {
  for (const path of paths) host.sources.add(path)
  return stack(paths.map((path) => fileLayer(run.files, path)))
}

function includedIn({ node, args }: Task, turn: Turn): Layer {
  const { run } = turn
  const role = turn.context.roles.at(-1)?.role
  if (role && !args.has('name') && BY_SYSTEM.test(node.file.slice(node))) {
    return effectOf(PERHAPS, filesLayer(variableFilesUnder(childOf(role.folder, 'vars'), run.files), turn))
  }
  const written = args.get('dir') ?? args.get('file') ?? args.get('')
  const hasOptions = [...args.keys()].some((key) => !['', 'file', 'dir', 'name'].includes(key))
  if (!written || hasOptions) return OPAQUE
  const { text, trust } = run.textOf(written, () => pathScopeAt(turn))
  const places = placesOf(text, searchPathAt(turn), 'vars')
  const inFolder = args.has('dir') && places.map((place) => variableFilesUnder(place, run.files)).find((all) => all[0])
  const layer = inFolder ? filesLayer(inFolder, turn) : varsFileAmong(places, turn)
  const name = textIn(args.get('name'))
  if (name === undefined) return trust === 'firm' ? layer : chosenWeakly(layer)

  const file = run.files.first(places)
  const value = file && variablesIn(file)
  const whole: Binding = value ? { value, trust: isSample(value.file.path) ? 'overridable' : trust } : 'unknown'
  return () => whole
}

/** What an `include_vars` task sets. */
export function includedBy(task: Task, moment: Moment): Layer {
  const under = task.args.get('name')
  const layerOf = moment.run.files.memoized((at: Moment) => {
    const layers = Array.from(turnsOf(task.node, at), (turn) => effectOf(turn.verdict, includedIn(task, turn)))
    return at.run.isSpent ? OPAQUE : stack(layers)
  })
  if (under && jinjaIn(under)) return OPAQUE
  return (name) => (under && textIn(under) !== name ? undefined : layerOf(moment)(name))
}

/** Releases before 2.19 turn the texts `yes` and `false` into booleans here, and later ones do not. */
function isAmbiguous(value: Value): boolean {
  return value.kind === 'scalar' && typeof value.value === 'string' && /^(?:yes|no|true|false)$/i.test(value.value)
}

function factsIn({ args }: Task, turn: Turn): Layer {
  const scope = scopeAt(turn)
  const facts = new Map<string, Binding>()
  for (const [name, written] of args) {
    const fact = turn.run.valueOf(written, scope)
    facts.set(name, isAmbiguous(fact.value) ? 'unknown' : fact)
  }
  return (name) => facts.get(name)
}

/** What a `set_fact` task sets. It is evaluated with the variables of its own time, once a name of it is needed. */
export function factsBy(task: Task, moment: Moment): Layer {
  const { args, node } = task
  if ([...args.keys()].some((name) => !/^\w+$/.test(name))) return OPAQUE
  const layerOf = moment.run.files.memoized((at: Moment) => {
    let layer = EMPTY
    const withEarlier = (turn: Moment): Moment => {
      const facts = [...turn.host.facts.filter(({ time }) => time < at.time), { time: 0, thing: layer }]
      return { ...turn, host: { ...turn.host, facts } }
    }
    for (const turn of turnsOf(node, at, withEarlier)) {
      const next = stack([layer, effectOf(turn.verdict, factsIn(task, turn))])
      const found = new Map(Array.from(args.keys(), (name) => [name, next(name)]))
      layer = (name) => found.get(name)
    }
    return at.run.isSpent ? OPAQUE : layer
  })
  return (name) => (args.has(name) ? layerOf(moment)(name) : undefined)
}
