import { builtin, type Call } from './call.ts'
import { callable, datumOf, itemsOf, list, mapping, pairsOf, unknown, type Datum, type Result } from './datum.ts'
import { Dict } from './dict.ts'
import { attempt, giveUp } from './limits.ts'
import { computedFrom, type Provenance } from './provenance.ts'

interface Turns {
  readonly items: readonly Datum[]
  /** There may be more turns than these. */
  readonly isOpen: boolean
}

export function integers(call: Call, start: number, stop: number, step = 1): number[] {
  const length = step === 0 ? giveUp() : Math.max(0, Math.ceil((stop - start) / step))
  call.budget.spend('steps', length)
  return Array.from({ length }, (_, index) => start + index * step)
}

/** Each turn of Go's `range` has a key and a value. */
function goTurns(call: Call, over: Datum): Turns {
  if (over.kind === 'none') return { items: [], isOpen: false }
  if (over.kind === 'map')
    return { items: pairsOf(over, true).map((pair) => list([...pair])), isOpen: over.value.isOpen }
  const counted = over.kind === 'int' ? datumOf(integers(call, 0, over.value), computedFrom([over.from])) : over
  if (counted.kind !== 'list') return giveUp()
  const { isOpen } = counted.value
  return { items: itemsOf(counted).map((item, index) => list([isOpen ? unknown() : datumOf(index), item])), isOpen }
}

export function turnsOf(call: Call, over: Datum): Turns {
  const turns = (): Turns => {
    if (call.evaluator.isGo) return goTurns(call, over)
    return over.kind === 'list' ? { ...over.value, items: itemsOf(over) } : { items: call.items(over), isOpen: false }
  }
  const found = attempt(turns, () => ({ items: [], isOpen: true }))
  call.budget.spend('steps', found.items.length)
  return found
}

const LOOP_MEMBERS = new Map<string, (index: number, items: readonly Datum[]) => Result | undefined>([
  ['index', (index) => index + 1],
  ['index0', (index) => index],
  ['revindex', (index, { length }) => length - index],
  ['revindex0', (index, { length }) => length - index - 1],
  ['first', (index) => index === 0],
  ['last', (index, { length }) => index === length - 1],
  ['length', (_, { length }) => length],
  ['depth', () => 1],
  ['depth0', () => 0],
  ['previtem', (index, items) => items[index - 1]],
  ['nextitem', (index, items) => items[index + 1]],
  ['cycle', (index) => callable(builtin((_, ...values) => values[index % values.length] ?? giveUp(), '*'))],
  ['changed', () => unknown()],
])

/** Jinja's `loop`. */
export function loopVariable(items: readonly Datum[], index: number, from: Provenance): Datum {
  const get = (name: string): Datum | undefined => {
    const member = LOOP_MEMBERS.get(name)?.(index, items)
    return member === undefined ? undefined : datumOf(member, computedFrom([from]))
  }
  return mapping(new Dict({ get, names: () => LOOP_MEMBERS.keys() }))
}
