import { HOLE } from '../formats/placeholder.ts'
import { memoizedWeakly } from '../support/memoized.ts'
import type { Place } from '../syntax/source.ts'
import { testsRelease } from '../syntax/template/condition.ts'
import { Call } from './call.ts'
import { influenced, truthOf, unknown, type Datum, type Textual } from './datum.ts'
import type { Evaluator } from './evaluator.ts'
import { Frame } from './frame.ts'
import { attempt, giveUp } from './limits.ts'
import { loopVariable, turnsOf } from './loops.ts'
import { hasOwnLine, mayWriteLines, type Output } from './output.ts'
import { computedFrom, FIRM, isDefinition, isWeak, originsOf, weakened, type Provenance } from './provenance.ts'
import { isWhollyUnknown } from './text.ts'
import type { Block, Body, Condition, Loop, Statement, Target } from './tree.ts'

/** How a body ended early. `perhaps` is a `break` or `continue` under an unknown condition. */
type Jump = 'break' | 'continue' | 'perhaps' | undefined

/** Where a template keeps something by name: a frame or a namespace. */
interface Store {
  get(name: string): Datum | undefined
  set(name: string, datum: Datum): unknown
  delete(name: string): unknown
}
type Write = readonly [store: Store, name: string, before: Datum | undefined]

const LONGEST_HOLE = 400

const asksForRelease = memoizedWeakly(({ subject }: Pick<Block, 'subject'>) => testsRelease(`${subject} `))

function holesAt({ start, end }: Place): string {
  return HOLE.repeat(Math.min(Math.max(end - start, 1), LONGEST_HOLE))
}

/** It prints nothing, or only quotes, as its definition is blank. */
function isLeftBlank(datum: Datum): boolean {
  const isBlank = datum.kind === 'none' || (datum.kind === 'text' && /^(?:""|''|)$/.test(datum.value))
  return (
    isBlank &&
    originsOf(datum.from).some(
      (origin) => isDefinition(origin) && origin.kind === 'scalar' && (origin.value ?? '') === '',
    )
  )
}

/** Runs statements, in either language. */
export class Runner {
  readonly #evaluator: Evaluator
  /** What the innermost unknown arm has set. */
  #writes: Write[] | undefined
  /** The weakest of the known conditions and loops around the current statement. */
  control: Provenance = FIRM

  constructor(evaluator: Evaluator) {
    this.#evaluator = evaluator
  }

  run(body: Body, frame: Frame, output: Output): Jump {
    const { budget } = this.#evaluator
    for (const [index, statement] of body.entries()) {
      const jump = budget.nested(() => this.#statement(statement, frame, output))
      if (jump === 'perhaps' && index + 1 < body.length) {
        const rest = { place: statement.place, subject: '', isInline: false }
        this.#doubt(rest, [() => this.run(body.slice(index + 1), frame, output)], output)
      }
      if (jump) return jump
    }
    return undefined
  }

  #statement(statement: Statement, frame: Frame, output: Output): Jump {
    const evaluator = this.#evaluator
    const { place } = statement
    switch (statement.kind) {
      case 'text':
        output.write(statement.text, isWeak(this.control) ? weakened(statement.from) : statement.from, place, true)
        return undefined
      case 'print':
        return this.#print(evaluator.valueOf(statement.value, frame), place, output)
      case 'do':
        return void evaluator.valueOf(statement.value, frame)
      case 'set':
        return this.#bind(statement.target, evaluator.valueOf(statement.value, frame), frame)
      case 'reassign': {
        // Go stops at `=` for a variable that nothing declared.
        const owner = frame.ownerOf(statement.target as string) ?? giveUp()
        return this.#bind(statement.target, evaluator.valueOf(statement.value, frame), owner)
      }
      case 'setMember': {
        const owner = evaluator.valueOf(statement.owner, frame)
        const value = evaluator.valueOf(statement.value, frame)
        return owner.kind === 'map' ? this.#write(owner.value, statement.name, value) : undefined
      }
      case 'scope':
        return this.run(statement.body, new Frame(frame), output)
      case 'include': {
        const tree = evaluator.treeNamed(evaluator.valueOf(statement.name, frame), place)
        if (tree) return void this.run(tree.body, new Frame(frame), output)
        // We cannot tell that the file lacks the line break which `trim_blocks` takes from the tag.
        output.write(holesAt(place), FIRM, place)
        if (/[\r\n]/.test(place.file.text.charAt(place.end))) output.write('\n', FIRM, place)
        return undefined
      }
      case 'if':
        return this.#condition(statement, frame, output)
      case 'for':
        return this.#loop(statement, frame, output)
      default:
        return statement.kind
    }
  }

  #print(given: Datum, place: Place, output: Output): undefined {
    const evaluator = this.#evaluator
    output.printed?.push(this.#controlled(given))
    const datum = evaluator.journal.options.hidesBlanks && isLeftBlank(given) ? unknown(given.from) : given
    if (evaluator.isGo) evaluator.noteUndefined(datum)
    const isNothing = datum.kind === 'none' || (datum.kind === 'undefined' && evaluator.isGo)
    const print = (): Textual => new Call(evaluator, place).printed(datum)
    const printed = isNothing ? undefined : attempt(print, () => unknown(datum.from))
    // Unknown output whose tag has a line to itself may well begin with the line break that was trimmed before it.
    const isLines = printed?.kind === 'unknown' && /^[ \t]*(?:$|\uE000)/.test(printed.value) && hasOwnLine(place)
    if (isLines && !output.isAtLineStart) output.write('\n', FIRM, place)
    if (printed && !isWhollyUnknown(printed)) return void output.add(this.#controlled(printed), place)
    const { from } = this.#controlled(datum)
    if (!printed) return void output.write('', datum.kind === 'undefined' ? weakened(from) : from, place)
    // In `key:{{ block | to_yaml }}` the output brings the space with it.
    const last = output.pieces.at(-1)?.source
    const followsKey = !isLines && last?.file.text[last.end - 1] === ':'
    if (followsKey && mayWriteLines(place)) output.write(' ', FIRM, place)
    output.write(holesAt(place), from, place)
  }

  #controlled<Kept extends Datum>(datum: Kept): Kept {
    return isWeak(this.control) ? influenced(datum, this.control) : datum
  }

  #write(store: Store, name: string, datum: Datum): undefined {
    this.#writes?.push([store, name, store.get(name)])
    store.set(name, this.#controlled(datum))
  }

  #bind(target: Target, datum: Datum, frame: Frame): undefined {
    if (typeof target === 'string') return this.#write(frame.names, target, datum)
    const fits = datum.kind === 'list' && !datum.value.isOpen && datum.value.items.length === target.length
    for (const [index, part] of target.entries()) {
      const item = fits ? datum.value.items[index] : undefined
      this.#bind(part, item ? influenced(item, datum.from) : unknown(datum.from), frame)
    }
  }

  /** Runs what a known value has decided on. */
  #decided(from: Provenance, output: Output, run: () => Jump): Jump {
    const { control } = this
    const start = output.value.length
    if (isWeak(from)) this.control = from
    try {
      return run()
    } finally {
      this.control = control
      if (output.value.length === start) output.skipped.push(from)
    }
  }

  /** Runs arms that may or may not be taken. Each starts from the same state, and what any sets is unknown after. */
  #doubt(block: Omit<Block, 'body' | 'otherwise'>, arms: (() => Jump)[], output: Output, isLoop = false): Jump {
    const { place: source, isInline } = block
    const [outer, parent, firstPiece, undo] = [this.#writes, output.branch, output.pieces.length, output.mark()]
    const isGuarded = asksForRelease(block) || parent?.testsRelease === true
    const written: Write[] = []
    let jump: Jump
    let printing = 0
    for (const [index, arm] of arms.entries()) {
      const start = output.value.length
      const repeats = (isLoop && index === 0) || parent?.repeats === true
      const branch = { start, end: start, parent, repeats, testsRelease: isGuarded, source }
      const writes: Write[] = (this.#writes = [])
      output.branches.push((output.branch = branch))
      this.#evaluator.doubts++
      try {
        if (arm()) jump = 'perhaps'
      } finally {
        this.#evaluator.doubts--
        ;[this.#writes, output.branch, branch.end] = [outer, parent, output.value.length]
        if (branch.end > start) printing++
        if (branch.end === start && output.branches.at(-1) === branch) output.branches.pop()
        for (const write of writes.reverse()) {
          const [store, name, value] = write
          written.push(write)
          if (value) store.set(name, value)
          else store.delete(name)
        }
      }
    }
    this.#evaluator.budget.spend('steps', written.length + (output.pieces.length - firstPiece) / 8)
    for (const [store, name] of written) this.#write(store, name, unknown())
    const isChosen = !isLoop && this.#evaluator.journal.choicesAt(source)
    if (printing > 0 && !isChosen && (output.lastBreak < firstPiece || (isInline && printing > 1))) {
      // Arms within one line are one unknown value.
      const from = computedFrom(output.pieces.slice(firstPiece).map((piece) => piece.from))
      undo()
      output.write(holesAt(source), from, source)
    }
    return jump
  }

  #condition(condition: Condition, frame: Frame, output: Output): Jump {
    const test = this.#evaluator.test(condition.test, frame)
    const truth = truthOf(test)
    const arm = (isTrue: boolean) => (): Jump => this.run(isTrue ? condition.body : condition.otherwise, frame, output)
    if (truth !== undefined) return this.#decided(test.from, output, arm(truth))
    const choices = this.#evaluator.journal.choicesAt(condition.place)
    if (!choices) return this.#doubt(condition, [arm(true), arm(false)], output)
    // `if a` and `if not a` are one choice.
    const subject = condition.subject.replace(/^not (?=[\w.$]+$)|(?<=^[\w.]+ is )not (?=\w+$)/, '')
    const isNegated = subject !== condition.subject
    if (!choices.has(subject)) choices.set(subject, true)
    return this.#doubt(condition, [arm(choices.get(subject) !== isNegated)], output)
  }

  #loop(loop: Loop, frame: Frame, output: Output): Jump {
    const evaluator = this.#evaluator
    const over = evaluator.defined(evaluator.valueOf(loop.over, frame))
    const frameOf = (item: Datum): Frame => {
      const own = new Frame(frame)
      this.#bind(loop.target, item, own)
      return own
    }
    const { items, isOpen } = turnsOf(new Call(evaluator, loop.place), loop.isRecursive ? unknown() : over)
    const tested = items.map((item) => ({ item, test: loop.filter && evaluator.test(loop.filter, frameOf(item)) }))
    const turns = tested.filter(({ test }) => !test || truthOf(test) !== false)
    const isCounted = !isOpen && turns.every(({ test }) => !test || truthOf(test))
    const kept = turns.map(({ item }) => item)
    const turn = (item: Datum, index: number | undefined) => (): Jump => {
      const own = frameOf(item)
      own.names.set('loop', index === undefined ? unknown() : loopVariable(kept, index, over.from))
      return this.run(loop.body, own, output)
    }
    const otherwise = (): Jump => this.run(loop.otherwise, new Frame(frame), output)
    const from = computedFrom([over.from, ...tested.flatMap(({ test }) => test?.from ?? [])])
    return this.#decided(from, output, () => {
      let mayHaveEnded = false
      for (const [index, { item, test }] of turns.entries()) {
        const run = turn(item, isCounted ? index : undefined)
        const isDoubtful: boolean = mayHaveEnded || (test !== undefined && !truthOf(test))
        const jump: Jump = isDoubtful ? this.#doubt(loop, [run], output) : run()
        if (jump === 'break') return undefined
        mayHaveEnded ||= jump === 'perhaps'
      }
      if (isOpen) {
        const once = turn(unknown(over.from), undefined)
        return void this.#doubt(loop, turns.length > 0 ? [once] : [once, otherwise], output, true)
      }
      return turns.length === 0 ? otherwise() : undefined
    })
  }
}
