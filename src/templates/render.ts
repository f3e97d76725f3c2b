import { HOLE } from '../formats/placeholder.ts'
import type { Place, Span } from '../syntax/source.ts'
import type { Value } from '../syntax/value.ts'
import { mapping } from './datum.ts'
import { Evaluator } from './evaluator.ts'
import { Frame } from './frame.ts'
import { appendDocuments, frameAround } from './go/documents.ts'
import { expand } from './jinja/expand.ts'
import { Journal, type Met, type RenderOptions } from './journal.ts'
import { attempt, Budget, TEMPLATE_LIMITS, type Limit } from './limits.ts'
import { Output, type Decision, type OutputBranch, type OutputPiece } from './output.ts'
import { FIRM } from './provenance.ts'
import type { Scope } from './scope.ts'
import { HOLES } from './text.ts'
import type { Tree } from './tree.ts'
import { Variables } from './variables.ts'

export interface UndefinedName extends Met {
  readonly name: string
  /** For a missing member, the names that its map does have. */
  readonly siblings: (() => string[]) | undefined
}

/** What an evaluation read and met. */
export interface Account {
  /** Definitions, and the members of them that were reached. */
  readonly used: ReadonlySet<Value>
  /** Those that were put to use, and not those that `default` or `is defined` dealt with. */
  readonly undefinedNames: readonly UndefinedName[]
  /** Where `required`, `fail` or `mandatory` stops the rendering. */
  readonly refusals: readonly Met[]
  /** The functions that were met and are not evaluated, look-ups among them. */
  readonly lacking: ReadonlySet<string>
  readonly limit: Limit | undefined
}

export interface Rendering extends Account {
  /** Has holes where the output is unknown. */
  readonly text: string
  /** They cover the text in order. One is empty where an expression printed nothing. */
  readonly pieces: readonly OutputPiece[]
  readonly branches: readonly OutputBranch[]
  readonly decisions: readonly Decision[]
  /** Lines that are all unknown, and so may stand for any number of lines. */
  readonly gaps: readonly Span[]
  /** Arms that exclude each other follow one another in the text. */
  readonly hasEveryArm: boolean
  /** A limit ended the rendering, and its last gap stands for the rest. */
  readonly isCut: boolean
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

export function accountOf({ used, undefinedUses, refusals, lacking, budget }: Journal): Account {
  const byPlace = new Map<Place, UndefinedName>()
  for (const { datum, place, isCertain } of undefinedUses) {
    const { value: name, within } = datum
    if (!byPlace.get(place)?.isCertain)
      byPlace.set(place, { name, place, isCertain, siblings: within?.names.bind(within) })
  }
  return { used, undefinedNames: [...byPlace.values()], refusals, lacking, limit: budget.passed }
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
  const { value: text, pieces, branches, decisions } = output
  for (const branch of branches) takeWholeLines(branch, text)
  return {
    text,
    pieces,
    branches,
    decisions,
    gaps: gapsIn(text),
    hasEveryArm: !journal.choices || journal.options.splits !== undefined,
    isCut,
    ...accountOf(journal),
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
