import { lazy } from '../support/memoized.ts'
import type { Place } from '../syntax/source.ts'
import {
  ABSENT,
  datumOf,
  isNumberLike,
  isTextual,
  itemsOf,
  pairsOf,
  text,
  truthOf,
  unknown,
  type Datum,
  type Known,
  type Mapping,
  type Pair,
  type Result,
  type Textual,
} from './datum.ts'
import type { Evaluator } from './evaluator.ts'
import { attempt, giveUp, type Budget } from './limits.ts'
import { computedFrom, FIRM, type Provenance } from './provenance.ts'

export type Implementation = (call: Call, ...args: Datum[]) => Result

export interface Builtin {
  readonly run: Implementation
  /** The names of the arguments after the first. `*` takes any number, and `**` any name. */
  readonly parameters: readonly string[]
  /** An undefined first argument is its result, for a later `default` to replace. */
  readonly passesUndefined?: boolean
}

/** Functions by their signatures, as `name alias(parameter parameter)`. */
export type Rows = Readonly<Record<string, Implementation>>
type NamedArguments = ReadonlyMap<string, Datum>

const MOST_ARGUMENTS = 10_000
const NO_NAMES: NamedArguments = new Map()

export function builtin(run: Implementation, ...parameters: string[]): Builtin {
  return { run, parameters }
}

export function table(...topics: Rows[]): (name: string) => Builtin | undefined {
  const byName = lazy(() => {
    const rows = topics.flatMap((topic) => Object.entries(topic))
    return new Map(
      rows.flatMap(([signature, run]) => {
        const [names = '', parameters] = signature.split(/[()]/)
        return names.split(' ').map((name) => [name, { run, parameters: parameters?.split(' ') ?? [] }] as const)
      }),
    )
  })
  return (name) => byName().get(name)
}

/** Stands for a function that we do not have, or whose result lies outside the repository. */
export const UNEVALUATED = builtin((call, ...args) => call.unknownFrom(args), '*', '**')

/**
 * One application of a function. It reads its arguments through these methods, which give up on what is unknown or of
 * the wrong type, and note what the result depends on. So unknown values and trust spread without each function's help.
 */
export class Call {
  readonly evaluator: Evaluator
  readonly budget: Budget
  readonly place: Place
  readonly named: NamedArguments
  readonly #reads: Provenance[] = []

  constructor(evaluator: Evaluator, place: Place, named = NO_NAMES) {
    this.evaluator = evaluator
    this.budget = evaluator.budget
    this.place = place
    this.named = named
  }

  /** Never gives up: its result is unknown instead. */
  run({ run, parameters, passesUndefined }: Builtin, given: readonly Datum[]): Datum {
    if (passesUndefined && given[0]?.kind === 'undefined') return given[0]
    const work = (): Datum => {
      // Each argument takes room on the stack.
      if (given.length > MOST_ARGUMENTS) this.budget.pass('depth')
      const args = [...given]
      if (args.length >= Math.max(run.length, 1) && !parameters.includes('*')) giveUp()
      while (args.length < run.length - 1) args.push(ABSENT)
      for (const [name, value] of this.named) {
        const index = parameters.indexOf(name)
        if (index >= 0) args[index + 1] = value
        else if (!parameters.includes('**')) giveUp()
      }
      const result = run(this, ...args)
      if (typeof result === 'string') this.budget.reserve(result.length)
      else if (Array.isArray(result)) this.budget.spend('steps', result.length)
      const datum = datumOf(result, this.from)
      if (isTextual(datum)) this.budget.spend('steps', (datum.pieces?.length ?? 0) / 4)
      return datum.kind === 'absent' ? giveUp() : datum
    }
    return attempt(work, () => this.unknownFrom(given))
  }

  apply(applied: Builtin | undefined, args: readonly Datum[], named?: NamedArguments): Datum {
    return this.budget.nested(() => new Call(this.evaluator, this.place, named).run(applied ?? giveUp(), args))
  }

  /** All that has been read. */
  get from(): Provenance {
    return this.#reads.length === 0 ? FIRM : computedFrom([...this.#reads])
  }

  note({ from }: Datum): void {
    if (from !== FIRM) this.#reads.push(from)
  }

  /** The result of a function that we cannot follow. */
  unknownFrom(args: readonly Datum[]): Datum {
    return unknown(computedFrom([...args, ...this.named.values()].map(({ from }) => from)))
  }

  known(datum: Datum): Known {
    const defined = this.evaluator.defined(datum)
    this.note(defined)
    return defined.kind === 'unknown' ? giveUp() : defined
  }

  text(datum: Datum, fallback?: string): string {
    if (datum === ABSENT) return fallback ?? giveUp()
    const known = this.known(datum)
    if (known.kind !== 'text') return giveUp()
    this.budget.spend('characters', known.value.length)
    return known.value
  }

  /** A text, of which parts may be unknown. */
  textual(datum: Datum): Textual {
    const defined = this.evaluator.defined(datum)
    return isTextual(defined) ? defined : giveUp()
  }

  /** Any value as the language prints it, of which parts may be unknown. */
  printed(datum: Datum): Textual {
    return this.evaluator.language.print(this, datum)
  }

  string(datum: Datum, fallback?: string): string {
    return this.text(datum === ABSENT ? datum : this.printed(datum), fallback)
  }

  number(datum: Datum, fallback?: number): number {
    if (datum === ABSENT) return fallback ?? giveUp()
    const known = this.known(datum)
    return isNumberLike(known) ? Number(known.value) : giveUp()
  }

  int(datum: Datum, fallback?: number): number {
    return datum.kind === 'float' ? giveUp() : this.number(datum, fallback)
  }

  isTrue(datum: Datum, fallback = false): boolean {
    return datum === ABSENT ? fallback : (truthOf(this.known(datum)) ?? giveUp())
  }

  /** What Python iterates over: the members of a list, the keys of a map or the characters of a text. */
  items(datum: Datum): readonly Datum[] {
    const known = this.known(datum)
    if (known.kind === 'map') return this.#counted(this.#names(known)).map((name) => known.value.keyOf(name))
    if (known.kind === 'list') return known.value.isOpen ? giveUp() : this.#counted(itemsOf(known))
    if (known.kind !== 'text') return giveUp()
    this.budget.spend('steps', known.value.length)
    const from = computedFrom([known.from])
    return Array.from(known.value, (character) => text(character, from))
  }

  map(datum: Datum): Mapping {
    const known = this.known(datum)
    return known.kind === 'map' ? known : giveUp()
  }

  pairs(datum: Datum, isSorted = false): Pair[] {
    const map = this.map(datum)
    this.#counted(this.#names(map))
    return pairsOf(map, isSorted)
  }

  /** The text by which a map keeps a key. */
  key(datum: Datum): string {
    const { kind, value } = this.known(datum)
    if (kind !== 'text' && this.evaluator.isGo) giveUp()
    return kind === 'list' || kind === 'map' || kind === 'function' ? giveUp() : String(value)
  }

  #names({ value }: Mapping): string[] {
    return value.isOpen ? giveUp() : value.names()
  }

  #counted<Item>(items: readonly Item[]): readonly Item[] {
    this.budget.spend('steps', items.length)
    return items
  }
}
