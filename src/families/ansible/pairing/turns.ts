import { hasHole } from '../../../formats/placeholder.ts'
import { lazy } from '../../../support/memoized.ts'
import { nameOf, parentOf } from '../../../support/paths.ts'
import { implied, unknownAt, Written, type Value } from '../../../syntax/value.ts'
import type { Binding, Definition } from '../../../templates/scope.ts'
import { itemsIn, memberOf, textIn } from './documents.ts'
import { both, isNever, PERHAPS, type Layer, type Verdict } from './layers.ts'
import { pathScopeAt, scopeAt, searchPathAt } from './scope.ts'
import { absolute, fitsParts, placesOf } from './search.ts'
import type { Moment } from './state.ts'

/** One time that a task runs for a host, with the loop's variables. */
export interface Turn extends Moment {
  readonly verdict: Verdict
}

export function loopIn(task: Value): [keyword: string, list: Value] | undefined {
  return task.kind === 'map' ? [...task.entries].find(([key]) => key === 'loop' || key.startsWith('with_')) : undefined
}

function globbed(patterns: Value, moment: Moment): Value[] | undefined {
  const { run } = moment
  const texts = itemsIn(patterns).map((pattern) => run.textOf(pattern, () => pathScopeAt(moment)).text)
  if (texts.some((text) => hasHole(text) || /[?[]/.test(text) || parentOf(text).includes('*'))) return undefined
  return texts.flatMap((text) => {
    const folders = placesOf(text, searchPathAt(moment), 'files').map(parentOf)
    const inEach = folders.map((folder) =>
      run.files.directlyIn(folder).filter((path) => fitsParts(nameOf(path), nameOf(text).split('*'))),
    )
    return (inEach.find((paths) => paths.length) ?? []).map((path) => implied(absolute(path), patterns))
  })
}

/** Nothing where even their number is unknown. */
function itemsOf([keyword, written]: [string, Value], moment: Moment): Definition[] | undefined {
  if (keyword === 'with_fileglob') return globbed(written, moment)?.map((value) => ({ value, trust: 'firm' }))
  const { value, trust } = moment.run.valueOf(written, scopeAt(moment))
  const isUnknown = (each: Value): boolean => each.kind === 'unknown'
  let items: readonly Value[] | undefined
  if (keyword === 'loop' || keyword === 'with_list') items = value.kind === 'list' ? value.members : undefined
  else if (keyword === 'with_items')
    items = itemsIn(value).some(isUnknown) ? undefined : itemsIn(value).flatMap(itemsIn)
  else if (keyword === 'with_dict' && value.kind === 'map') {
    items = Array.from(value.entries, ([key, member]) => implied({ key, value: new Written(member) }, member))
  }
  return items?.map((item) => ({ value: item, trust }))
}

/** The turns that its conditions do not rule out. `adjust` adds what earlier turns have set. */
export function* turnsOf(task: Value, moment: Moment, adjust = (turn: Moment) => turn): Generator<Turn, undefined> {
  const { run, context } = moment
  const loop = loopIn(task)
  const items = loop && itemsOf(loop, moment)
  const control = memberOf(task, 'loop_control')
  const itemName = textIn(memberOf(control, 'loop_var')) ?? 'item'
  const indexName = textIn(memberOf(control, 'index_var'))
  const given = loop && !items ? both(context.verdict, PERHAPS) : context.verdict
  const standIn: Definition = { value: unknownAt(task), trust: 'firm' }
  for (const [index, item] of (items ?? [standIn]).entries()) {
    run.steps++
    if (run.isSpent) return
    const position: Binding = items ? { value: implied(index, task), trust: item.trust } : 'unknown'
    const ofLoop: Layer = (name) => (name === itemName ? item : name === indexName ? position : undefined)
    const inLoop = { ...context, params: [...context.params, ofLoop], turns: [...context.turns, index] }
    const turn = adjust(loop ? { ...moment, context: inLoop } : moment)
    const verdict = run.verdictOf(
      context.conditions,
      lazy(() => scopeAt(turn)),
      given,
    )
    if (!isNever(verdict)) yield { ...turn, verdict }
  }
}
