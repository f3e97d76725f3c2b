import { HOLE } from '../formats/placeholder.ts'
import type { Place, Span } from '../syntax/source.ts'
import type { Value } from '../syntax/value.ts'
import { mapping } from './datum.ts'
import { Evaluator } from './evaluator.ts'
import { Frame } from './frame.ts'
import { appendDocuments, frameAround } from './go/documents.ts'
import { expand } from './jinja/expand.ts'
import { Journal, type RenderOptions } from './journal.ts'
import { attempt, Budget, TEMPLATE_LIMITS, type Limit } from './limits.ts'
import { Output, type OutputBranch, type OutputPiece } from './output.ts'
import { FIRM } from './provenance.ts'
import type { Scope } from './scope.ts'
import { HOLES } from './text.ts'
import type { Tree } from './tree.ts'
import { Variables } from './variables.ts'

interface UndefinedName {
  readonly name: string
  readonly place: Place
  /** For a missing member, the names that its map does have. */
  readonly siblings: (() => string[]) | undefined
}

export interface Rendering {
  /** Has holes where the output is unknown. */
  readonly text: string
  /** They cover the text in order. One is empty where an expression printed nothing. */
  readonly pieces: readonly OutputPiece[]
  readonly branches: readonly OutputBranch[]
  /** Lines that are all unknown, and so may stand for any number of lines. */
  readonly gaps: readonly Span[]
  /** Arms that exclude each other follow one another in the text. */
  readonly hasEveryArm: boolean
  /** A limit ended the rendering, and its last gap stands for the rest. */
  readonly isCut: boolean
  readonly limit: Limit | undefined
  /** The definitions that were read, and the members of them that were reached. */
  readonly used: ReadonlySet<Value>
  /** Those that were put to use, and not those that `default` or `is defined` dealt with. */
  readonly undefinedNames: readonly UndefinedName[]
}

const WHOLE_LINE = new RegExp(`^([ \\t]*)(${HOLE}+- .*|${HOLE}[${HOLE} \\t]*)$`, 'gm')

function gapsIn(text: string): Span[] {
  return Array.from(text.matchAll(WHOLE_LINE), ({ 0: line, 1: indent = '', index }) => ({
    start: index + indent.length,
    end: index + line.trimEnd().length,
  }))
}

/** After `{{- if`, an arm starts with the line break of the line above, and leaves its own last one to what follows. */
function takeWholeLines(branch: OutputBranch, text: string): void {
  const breakAt = (offset: number): number =>
    text[offset - 1] === '\n' ? 0 : (/^\r?\n/.exec(text.slice(offset, offset + 2))?.[0].length ?? 0)
  branch.start += breakAt(branch.start)
  branch.end += breakAt(branch.end)
}

function undefinedNamesIn({ undefinedUses }: Journal): UndefinedName[] {
  const byPlace = new Map(undefinedUses.map(({ datum }) => [datum.place, datum]))
  return Array.from(byPlace, ([place, { value, within }]) => ({
    name: value,
    place,
    siblings: within?.names.bind(within),
  }))
}

export function variablesOf(scope: Scope, journal: Journal, isAnsible: boolean): Variables {
  const { budget, used, options } = journal
  return new Variables(scope, {
    budget,
    used,
    edited: options.edited,
    expand: isAnsible ? (...args) => expand(journal, ...args) : undefined,
  })
}

function renderWith(tree: Tree, scope: Scope, journal: Journal): Rendering {
  const variables = variablesOf(scope, journal, tree.language.name === 'jinja')
  const output = new Output(journal.budget)
  const frame = tree.language.name === 'go' ? frameAround(mapping(variables.root)) : new Frame()
  const run = (): boolean => {
    const evaluator = new Evaluator(tree, variables, journal)
    evaluator.runner.run(tree.body, frame, output)
    if (journal.options.showsDocuments) appendDocuments(tree, evaluator, output)
    return false
  }
  const isCut = attempt(run, () => true)
  const end = { ...tree.place, start: tree.place.end }
  if (isCut) output.writeFreely(`${output.value.endsWith('\n') ? '' : `${HOLES}\n`}${HOLES}`, FIRM, end)
  let missing = tree.finalNewlines
  for (let at = output.value.length - 1; missing > 0 && output.value[at] === '\n'; at--) missing--
  if (missing > 0) output.writeFreely('\n'.repeat(missing), FIRM, { ...end, start: end.end - missing }, true)
  const { value: text, pieces, branches } = output
  for (const branch of branches) takeWholeLines(branch, text)
  return {
    text,
    pieces,
    branches,
    gaps: gapsIn(text),
    hasEveryArm: !journal.choices || journal.options.splits !== undefined,
    isCut,
    limit: journal.budget.passed,
    used: journal.used,
    undefinedNames: undefinedNamesIn(journal),
  }
}

/** One rendering, with every arm of each unknown condition one after another. */
export function render(tree: Tree, scope: Scope, options?: RenderOptions): Rendering {
  return renderWith(tree, scope, new Journal(options))
}

/**
 * Renderings that take one arm of each unknown condition, and between them every arm. Each differs from an earlier one
 * in one choice, so their number grows with the conditions and not with their combinations. They share one budget.
 */
export function renderEachArm(tree: Tree, scope: Scope, options?: RenderOptions): Rendering[] {
  const budget = new Budget()
  const renderings: Rendering[] = []
  const varied = new Set<string>()
  const queue = [new Map<string, boolean>()]
  for (const choices of queue) {
    if (renderings.length === TEMPLATE_LIMITS.renderings || budget.isSpent) {
      return renderings.map((rendering) => ({ ...rendering, limit: budget.passed ?? 'renderings' }))
    }
    renderings.push(renderWith(tree, scope, new Journal(options, budget, choices)))
    for (const subject of choices.keys()) {
      if (varied.has(subject) || queue.length > TEMPLATE_LIMITS.renderings) continue
      varied.add(subject)
      queue.push(new Map(choices).set(subject, false))
    }
  }
  return renderings
}
