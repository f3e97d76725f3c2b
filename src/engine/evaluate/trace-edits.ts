import { hasHole } from '../../formats/placeholder.ts'
import type { Fix } from '../../model/rule.ts'
import { groupBy } from '../../support/grouping.ts'
import { editsOf, type Change } from '../../syntax/change.ts'
import { applyEdits, inOrder, trimmed } from '../../syntax/edits.ts'
import type { Place } from '../../syntax/source.ts'
import type { Edit, ScalarValue, Value } from '../../syntax/value.ts'
import { resolvePlain } from '../../syntax/yaml/scalars.ts'
import type { OutputPiece } from '../../templates/output.ts'
import { isDefinition } from '../../templates/provenance.ts'
import { tagFor } from '../../templates/rendered-file.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import { harmsTemplate, homeOf } from '../judge/harm.ts'
import type { Rendered } from './rendered.ts'
import type { Tracing } from './trace-back.ts'

function spotOf({ file, start }: Place): string {
  return `${start} ${file.path}`
}

/** What the fixes of one cluster would make of its definitions, so that it can be rendered as if they were made. */
export class Redefinitions {
  readonly #byEdit = new Map<string, ScalarValue>()

  static #keyOf(edit: Edit): string {
    return `${spotOf(edit)} ${edit.text}`
  }

  note(edits: readonly Edit[], after: ScalarValue): void {
    for (const edit of edits) this.#byEdit.set(Redefinitions.#keyOf(trimmed(edit)), after)
  }

  after(edits: readonly Edit[]): (definition: Value) => Value {
    const made = edits.flatMap((edit) => this.#byEdit.get(Redefinitions.#keyOf(edit)) ?? [])
    const bySpot = new Map(made.map((value) => [spotOf(value), value]))
    return (definition) => (definition.kind === 'scalar' && bySpot.get(spotOf(definition))) || definition
  }
}

/** The pieces that an edit starts in. One that only adds text may lie between several. */
function piecesAt({ start, end }: Edit, { rendering }: Rendered): OutputPiece[] {
  return rendering.pieces.filter(
    (piece) => piece.start <= start && (start < piece.end || (start === end && start === piece.end)),
  )
}

/** The scalar definition that a piece prints as it is. */
function definitionOf(piece: OutputPiece, { file }: Rendered): ScalarValue | undefined {
  const { origin } = piece.from
  const isScalar = !piece.isLiteral && origin && isDefinition(origin) && origin.kind === 'scalar'
  return isScalar && String(origin.value) === file.slice(piece) ? origin : undefined
}

function inDefinition(
  edits: readonly Edit[],
  piece: OutputPiece,
  rendered: Rendered,
  tracing: Tracing,
): Edit[] | undefined {
  const definition = definitionOf(piece, rendered)
  if (!definition || edits.some(({ end, text }) => end > piece.end || /["'\n]/.test(text))) return undefined
  const shifted = edits.map(({ start, end, text }) => ({ start: start - piece.start, end: end - piece.start, text }))
  const text = applyEdits(rendered.file.slice(piece), shifted)
  const value = typeof definition.value === 'string' ? text : resolvePlain(text, 'go')
  const made = text ? definition.notation?.set(definition, value) : undefined
  if (made) tracing.redefinitions.note(made, { ...definition, value, text })
  return made
}

/** The places of the template that hold the very text which an edit replaces. */
function inTemplate(edit: Edit, rendered: Rendered): Edit[] {
  const old = rendered.file.slice(edit)
  return piecesAt(edit, rendered).flatMap((piece) => {
    if (!piece.isLiteral && !tagFor(piece, rendered.rendering.text)) return []
    const { file } = piece.source
    const start = piece.source.start + edit.start - piece.start
    return file.text.startsWith(old, start) ? { file, start, end: start + old.length, text: edit.text } : []
  })
}

/** A fix to a rendering, as edits to the definition or the template that the finding now stands in. */
export function tracedFix(
  { changes }: Fix,
  { branch, place }: Diagnostic,
  traced: Pick<Diagnostic, 'place' | 'branch'>,
  tracing: Tracing,
): Change {
  return (home) => {
    const rendered = tracing.renderedBy(place.file)
    if (!rendered) return editsOf(changes, home)
    const whole = editsOf(changes, branch ?? rendered.file.template.branchAt(place.start))
    if (!whole || whole.some(({ file, text }) => file !== rendered.file || hasHole(text))) return undefined
    const edits = inOrder(whole.map(trimmed)).filter(({ start, end, text }) => end > start || text)
    const printed = (edit: Edit): OutputPiece | undefined =>
      piecesAt(edit, rendered).find((piece) => definitionOf(piece, rendered)?.file === traced.place.file)
    const made = Array.from(groupBy(edits, printed)).flatMap(([piece, own]) =>
      piece
        ? [inDefinition(own, piece, rendered, tracing)]
        : own.map((edit) => {
            const sites = inTemplate(edit, rendered)
            const site = sites.find((each) => !harmsTemplate([each], homeOf(traced))) ?? sites[0]
            return site && [site]
          }),
    )
    return made.every((each) => each !== undefined) ? made.flat() : undefined
  }
}
