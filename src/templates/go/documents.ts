import { mapping, type Datum, type Text } from '../datum.ts'
import type { Evaluator } from '../evaluator.ts'
import { Frame } from '../frame.ts'
import type { Output } from '../output.ts'
import { FIRM } from '../provenance.ts'
import type { Tree } from '../tree.ts'

/** Whether a named template is a whole manifest or config, and not a part of one. */
export function isDocument({ place }: Tree): boolean {
  return /^ *(?:apiVersion|baseDomain):/m.test(place.file.slice(place))
}

export function frameAround(dot: Datum): Frame {
  const frame = new Frame()
  frame.names.set('.', dot).set('$', dot)
  return frame
}

/** Whether some of a named template's own text is in a text. */
export function isIn({ pieces = [] }: Pick<Text, 'pieces'>, { place }: Tree): boolean {
  return pieces.some(
    ({ source, isLiteral }) =>
      isLiteral && source?.file === place.file && place.start <= source.start && source.end <= place.end,
  )
}

/** Adds each named template that is a document and has not shown in the output: it was encoded, or never included. */
export function appendDocuments(tree: Tree, evaluator: Evaluator, output: Output): void {
  const root: Datum = mapping(evaluator.variables.root)
  const own = Array.from(tree.defines.values(), (define) => [define, root] as const)
  for (const [define, dot] of new Map([...own, ...evaluator.journal.included])) {
    const { file, start } = define.place
    evaluator.budget.spend('steps', output.pieces.length / 100)
    if (!isDocument(define) || isIn(output, define)) continue
    output.write('\n---\n', FIRM, { file, start, end: start })
    evaluator.runner.run(define.body, frameAround(dot), output)
  }
}
