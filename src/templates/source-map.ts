import { HOLE } from '../formats/placeholder.ts'
import { lastIndexAtOrBefore } from '../support/sorted.ts'
import type { Place, Span } from '../syntax/source.ts'
import { maskTemplate } from '../syntax/template/mask.ts'
import type { Branch, Template } from '../syntax/template/template.ts'
import { mayWriteLines, type OutputPiece } from './output.ts'
import { computedFrom, isWeak, originsOf, type Origin, type Trust } from './provenance.ts'
import type { Rendering } from './render.ts'

/** Where a stretch of output came from. */
export interface Trace {
  /** In a template: the very characters where they are its own text, and else the tag that printed them. */
  readonly source: Place
  /** What the expressions in it came from. Empty where it is all the template's own text. */
  readonly origins: readonly Origin[]
  /** It is the one origin's value unchanged, but for quotes and white space, so a fix can be made there. */
  readonly isUnchanged: boolean
  readonly trust: Trust
  /** Something in it printed nothing, for want of a value that may yet be given. */
  readonly hasVoid: boolean
}

function placeOf({ source, isLiteral, start, end }: OutputPiece, span: Span): Place {
  if (!isLiteral) return source
  const at = (offset: number): number => source.start + Math.min(Math.max(offset, start), end) - start
  return { file: source.file, start: at(span.start), end: at(span.end) }
}

/** Gives a function from spans of the output, such as those of the values read from it, to their sources. */
export function tracerOf({ pieces, text }: Rendering): (span: Span) => Trace | undefined {
  const starts = pieces.map(({ start }) => start)
  return (span) => {
    let first = Math.max(lastIndexAtOrBefore(starts, span.start), 0)
    while (pieces[first - 1]?.start === span.start) first--
    let last = Math.max(lastIndexAtOrBefore(starts, span.end), first)
    if (last > first && pieces[last]?.start === span.end && pieces[last]?.end !== span.end) last--
    const within = pieces.slice(first, last + 1)
    const [head, tail] = [within[0], within.at(-1)]
    if (!head || !tail) return undefined
    const [from, to] = [placeOf(head, span), placeOf(tail, span)]
    const source = from.file === to.file && to.end > from.end ? { ...from, end: to.end } : from
    const holdsContent = ({ start, end }: Span): boolean =>
      /[^\s"']/.test(text.slice(Math.max(start, span.start), Math.min(end, span.end)))
    const printed = within.filter(({ isLiteral }) => !isLiteral)
    const origins = originsOf(computedFrom(printed.map((piece) => piece.from)))
    const isUnchanged =
      origins.length === 1 && within.every((piece) => piece.from.origin === origins[0] || !holdsContent(piece))
    const { trust } = computedFrom(within.map((piece) => piece.from))
    const hasVoid = printed.some(({ start, end, from }) => isWeak(from) && /^(?:""|''|)$/.test(text.slice(start, end)))
    return { source, origins, isUnchanged, trust, hasVoid }
  }
}

function inOrder(...spans: (readonly Span[])[]): Span[] {
  return spans.flat().sort((a, b) => a.start - b.start)
}

/** Where the real output may have other lines than ours: after an arm, and in unknown output that may be lines. */
function seamsIn({ text, pieces, branches, hasEveryArm }: Rendering): Span[] {
  const armEnds = hasEveryArm ? branches.map(({ end }) => ({ start: end - 1, end: end + 1 })) : []
  const blocks = pieces.filter(({ start, source }) => {
    if (text[start] !== HOLE) return false
    return /\n[ \t]*$/.test(text.slice(Math.max(start - 80, 0), start)) || start === 0 || mayWriteLines(source)
  })
  return [...armEnds, ...blocks.map(({ start, end }) => ({ start, end }))]
}

/** The rendering as the YAML and INI readers take it, together with a file that holds its text. */
export function templateOf(rendering: Rendering): Template {
  const { text, gaps, branches } = rendering
  let masked = ''
  for (const { start, end } of gaps) masked += text.slice(masked.length, start) + ' '.repeat(end - start)
  masked += text.slice(masked.length)
  // Shell variables and `<placeholders>` are left for another program, or for a person, to fill in.
  const rest = maskTemplate(masked)
  const starts = branches.map(({ start }) => start)
  const branchAt = (offset: number): Branch | undefined => {
    let branch = branches[lastIndexAtOrBefore(starts, offset)]
    while (branch && branch.end <= offset) branch = branch.parent
    return rest.branchAt(offset) ?? branch
  }
  return {
    ...rest,
    gaps: inOrder(gaps, rest.gaps),
    seams: inOrder(seamsIn(rendering), gaps, rest.seams),
    branches: [...branches, ...rest.branches],
    branchAt,
    hasBlocks: rest.hasBlocks || gaps.length > 0 || branches.length > 0,
  }
}
