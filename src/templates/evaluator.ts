import type { Place } from '../syntax/source.ts'
import { Call, UNEVALUATED, type Builtin } from './call.ts'
import {
  ABSENT,
  callable,
  datumOf,
  influenced,
  mapping,
  truthOf,
  tuple,
  unknown,
  type Datum,
  type Known,
  type Unknown,
} from './datum.ts'
import { Dict } from './dict.ts'
import { Frame } from './frame.ts'
import type { Journal } from './journal.ts'
import { attempt, giveUp, type Budget } from './limits.ts'
import { Output } from './output.ts'
import { computedFrom, OVERRIDABLE } from './provenance.ts'
import { Runner } from './runner.ts'
import type { Body, Expression, Language, Tree } from './tree.ts'
import type { Variables } from './variables.ts'

type Of<Kind> = Extract<Expression, { kind: Kind }>

/** Gives the values of expressions, in either language. */
export class Evaluator {
  readonly language: Language
  readonly isGo: boolean
  readonly variables: Variables
  readonly journal: Journal
  readonly budget: Budget
  readonly runner = new Runner(this)
  /** The Go templates that are in reach without the scope's help. */
  readonly defines: ReadonlyMap<string, Tree>
  /** How many unknown conditions and loops are around what is being evaluated. */
  doubts = 0

  constructor({ language, defines }: Tree, variables: Variables, journal: Journal) {
    this.language = language
    this.isGo = language.name === 'go'
    this.defines = defines
    this.variables = variables
    this.journal = journal
    this.budget = journal.budget
  }

  get isCertain(): boolean {
    return this.doubts === 0
  }

  /** A value that is put to use. If it is undefined, Ansible stops and Go takes it for nil. */
  defined(datum: Datum): Known | Unknown {
    if (datum.kind === 'absent') return giveUp()
    if (datum.kind !== 'undefined') return datum
    if (this.isGo) return { kind: 'none', value: null, from: datum.from }
    this.noteUndefined(datum)
    return unknown(datum.from)
  }

  noteUndefined(datum: Datum): void {
    if (datum.kind === 'undefined') this.journal.undefinedUses.push({ datum, isCertain: this.isCertain })
  }

  treeNamed(name: Datum, place: Place): Tree | undefined {
    const known = this.defined(name)
    if (known.kind !== 'text') return undefined
    return this.defines.get(known.value) ?? this.variables.scope.include?.(known.value, place)
  }

  valueOf(expression: Expression, frame: Frame): Datum {
    if (expression.kind === 'literal') return expression.datum
    return attempt(() => this.budget.nested(() => this.#evaluate(expression, frame)), unknown)
  }

  /** The output of some statements as a text. Arms that exclude each other make no one text. */
  capture(body: Body, frame: Frame, printed?: Datum[]): Datum {
    const output = new Output(this.budget)
    output.printed = printed
    this.runner.run(body, frame, output)
    const captured = output.finish()
    if (output.branches.length > 0) return unknown(captured.from)
    const { skipped } = output
    return skipped.length > 0 ? { ...captured, from: computedFrom([captured.from, ...skipped]) } : captured
  }

  #evaluate(expression: Exclude<Expression, Of<'literal'>>, frame: Frame): Datum {
    const { place } = expression
    switch (expression.kind) {
      case 'name': {
        const { name, isCalled } = expression
        const own = frame.get(name)
        if (own) return own
        // A variable may be named `namespace`, but is never a function.
        if (isCalled) return callable(this.language.functionNamed(name) ?? UNEVALUATED)
        // Ansible's `omit` is a random text, and a Go variable declared inside brackets is in no frame.
        if (name === 'omit' || this.isGo) return unknown()
        return this.variables.root.get(name) ?? { kind: 'undefined', value: name, place, from: OVERRIDABLE }
      }
      case 'apply': {
        const args = expression.args.map((argument) => this.valueOf(argument, frame))
        const named = expression.named?.map(([name, value]) => [name, this.valueOf(value, frame)] as const)
        return new Call(this, place, named && new Map(named)).run(expression.builtin, args)
      }
      case 'and':
      case 'or':
        return this.#logic(expression.kind === 'or', expression.left, expression.right, frame)
      case 'choice': {
        const test = this.defined(this.valueOf(expression.test, frame))
        const truth = truthOf(test)
        if (truth !== undefined) return influenced(this.valueOf(expression[truth ? 'yes' : 'no'], frame), test.from)
        const arms = [expression.yes, expression.no].map((arm) => this.#perhaps(arm, frame))
        return unknown(computedFrom([test, ...arms].map(({ from }) => from)))
      }
      case 'capture':
        return this.capture(expression.body, new Frame(frame))
      case 'macro':
        return callable(this.#macro(expression, frame))
      case 'module': {
        const own = new Frame(frame)
        this.capture((this.treeNamed(this.valueOf(expression.name, frame), place) ?? giveUp()).body, own)
        return mapping(new Dict({ get: (name) => own.names.get(name), names: () => own.names.keys() }))
      }
    }
  }

  /** The value of an expression that may never be reached. */
  #perhaps(expression: Expression, frame: Frame): Datum {
    this.doubts++
    const datum = this.valueOf(expression, frame)
    this.doubts--
    return datum
  }

  #logic(stopsAt: boolean, left: Expression, right: Expression, frame: Frame): Datum {
    const first = this.defined(this.valueOf(left, frame))
    const truth = truthOf(first)
    if (truth === stopsAt) return first
    if (truth !== undefined) return influenced(this.valueOf(right, frame), first.from)
    return unknown(computedFrom([first.from, this.#perhaps(right, frame).from]))
  }

  /** As `truthOf`, but `unknown and false` is false, although we do not know which false value it is. */
  test(expression: Expression, frame: Frame): Datum {
    if (expression.kind !== 'and' && expression.kind !== 'or') return this.defined(this.valueOf(expression, frame))
    const stopsAt = expression.kind === 'or'
    const first = this.budget.nested(() => this.test(expression.left, frame))
    const truth = truthOf(first)
    if (truth === stopsAt) return first
    const doubt = truth === undefined ? 1 : 0
    this.doubts += doubt
    const second = attempt(() => this.budget.nested(() => this.test(expression.right, frame)), unknown)
    this.doubts -= doubt
    const from = computedFrom([first.from, second.from])
    const result = truthOf(second)
    return result === undefined || (doubt && result !== stopsAt) ? unknown(from) : datumOf(result, from)
  }

  #macro({ parameters, body }: Of<'macro'>, outer: Frame): Builtin {
    const run = (call: Call, ...args: Datum[]): Datum => {
      const frame = new Frame(outer)
      const rest = new Dict()
      for (const [name, value] of call.named) rest.set(name, value)
      for (const [index, [name, fallback]] of parameters.entries()) {
        const given = args[index] ?? call.named.get(name) ?? (fallback ? this.valueOf(fallback, frame) : ABSENT)
        const missing = { kind: 'undefined', value: name, place: call.place, from: OVERRIDABLE } as const
        frame.names.set(name, given === ABSENT ? missing : given)
        rest.delete(name)
      }
      const caller = call.named.get('caller')
      if (caller) frame.names.set('caller', caller)
      frame.names.set('varargs', tuple(args.slice(parameters.length))).set('kwargs', mapping(rest))
      return this.capture(body, frame)
    }
    return { run, parameters: ['*', '**'] }
  }
}
