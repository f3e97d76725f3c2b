import { memoized, memoizedWeakly } from '../../support/memoized.ts'
import type { Value } from '../../syntax/value.ts'
import { isTextual, unknown, type Datum } from '../datum.ts'
import { Evaluator } from '../evaluator.ts'
import { Frame } from '../frame.ts'
import type { Journal } from '../journal.ts'
import { giveUp } from '../limits.ts'
import { computedFrom } from '../provenance.ts'
import { textual } from '../text.ts'
import { sourceWithin, type Tree } from '../tree.ts'
import type { Variables } from '../variables.ts'
import { parseJinjaSource } from './parse.ts'

/** A definition that many clusters share is parsed once. */
const parserFor = memoizedWeakly((holder: Value) =>
  memoized((template: string) => parseJinjaSource(sourceWithin(template, holder), { isVariable: true })),
)

function treeOf(holder: Value, template: string): Tree {
  const tree = parserFor(holder)(template)
  return tree.kind === 'tree' ? tree : giveUp()
}

/** A variable that is one expression keeps the type of its value, also after statements that print nothing. */
function valueOf(tree: Tree, evaluator: Evaluator, holder: Value): Datum {
  const frame = new Frame()
  const last = tree.body.at(-1)
  const isOneValue = last?.kind === 'print' && tree.body.length === 1
  if (isOneValue && tree.finalNewlines === 0) return evaluator.valueOf(last.value, frame)
  const printed: Datum[] = []
  const captured = evaluator.capture(tree.body, frame, printed)
  if (!isTextual(captured)) return captured
  const from = computedFrom([{ trust: 'firm', origin: holder }, captured.from])
  if (captured.value === '' && captured.kind === 'unknown') return unknown(from)
  const [only, second] = printed
  const hasText = captured.pieces?.some(({ isLiteral }) => isLiteral)
  if (only && !second && !hasText && only.kind !== 'text') return only
  const newline = tree.finalNewlines > 0 && !captured.value.endsWith('\n') ? '\n' : ''
  return textual(captured.value + newline, from)
}

/** The value of a template in a variable. One that needs an undefined name is itself undefined. */
export function expand(journal: Journal, holder: Value, template: string, variables: Variables): Datum {
  const tree = treeOf(holder, template)
  const outer = journal.undefinedUses
  journal.undefinedUses = []
  try {
    const datum = valueOf(tree, new Evaluator(tree, variables, journal), holder)
    return journal.undefinedUses.find(({ isCertain }) => isCertain)?.datum ?? datum
  } finally {
    journal.undefinedUses = outer
  }
}

export function expandCondition(journal: Journal, holder: Value, condition: string, variables: Variables): Datum {
  const tree = treeOf(holder, `{% if ${condition} %}{% endif %}`)
  const [statement] = tree.body
  return statement?.kind === 'if' ? new Evaluator(tree, variables, journal).test(statement.test, new Frame()) : giveUp()
}
